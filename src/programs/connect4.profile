Pilota profile 1
pilota::base::parse::keyword	c610922e	30 20 224 10 214
pilota::base::parse::same	152a0a3c	244 52 192 20 152 120 32
pilota::base::parse::take	1f69c221	244 0 244 226 1034 18 1016
pilota::base::parse::trim	0541b015	113 45 68 37 68 0 37 45 68 0 68
pilota::dos::clock::ticks	f3cd9920	889 889 1 0 889
pilota_programs::games::connect4::board::Board::find_threats	d8627052	19218 16765 2453 14 2439 15022 4196 17850 1368 17219 1999
pilota_programs::games::connect4::board::Board::note_holes	064b55ae	7563 3000 4563 4563 0 3056 4563 20 4543 3925 3638 3925 0 2547 3925 50 3875
pilota_programs::games::connect4::board::Board::play	f07bec98	13852 9677 4175 4175 806
pilota_programs::games::connect4::board::Board::reset	331c82bb	8 0 8 0 0 4 4 4 0 4 6140 4 1020 4 0 32 0 256 512 32 224 4 28 4 0 512 2048 4 508 1024 1024 504 520 520 1560
pilota_programs::games::connect4::board::Board::undo	f07bec98	13833 9660 4173 4173 804
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::evaluate	78342de8	3662 3662 29296 14 3648 10 3638 0 3638 82 3566 0 3566 0 3566 29063 233 95 138 138 0 137 96 96 0 209 24 14 10 10 0
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::rate	7af1b63a	5366 5039 327 1218 4658 2881 1777 5039 837
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::branch	b2025f62	6098 0 6098 1670 4428 1670 0 570 1100 110 460 16 94 3 13 158 302 265 37 0 37 130 970 701 269 15 254 0 686 4060 1054 0 1057 3 1054 0 1089 35 1054 1054 0 7217 6220 1456 4764 2506 2258 1638 11799 2154 9645 14964 30031 9645 35350 19 11780 8323 3457 0 5095
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::generate	d2c6fa55	4764 4764 0 845 37267 34957 2310 34174 783 33354 820 33085 269 31901 1184 8117 29150 1954 6163 4764 33348
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::search	3b4f54aa	13833 12970 863 13598 110223 3338 10260 0 10260 0 13598 13598 0 0 13598 1913 11685 0 11685 1925 9760 6098 3662 102870 7353 6182 1171 3600 3753 180 3573 55 3518 0 235
pilota_programs::games::search::root::Root::search	dceb8512	18 0 18 3 106 19 87 103 3 98 5 12 86
pilota_programs::games::search::searcher::Searcher::poll	986e307a	866 2 864 19 845
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	cbaed788	717 0 717 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	10d263c4	866 147 719 0 719 719 0 2 717
