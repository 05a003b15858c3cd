Pilota profile 1
pilota::base::parse::keyword	b12c89a0	30 20 224 10 214
pilota::base::parse::same	e2d051dd	244 52 192 20 152 120 32
pilota::base::parse::take	75d6e03d	244 0 244 226 1034 18 1016
pilota::base::parse::trim	83022b17	113 45 68 37 68 0 37 45 68 0 68
pilota::dos::clock::ticks	ca3d5708	875 875 0 0 875
pilota_programs::games::connect4::board::Board::find_threats	a74660a9	18877 16465 2412 14 2398 14773 4104 17544 1333 16904 1973
pilota_programs::games::connect4::board::Board::note_holes	bef6bcbe	7410 2944 4466 4466 0 3008 4466 20 4446 3852 3558 3852 0 2495 3852 47 3805
pilota_programs::games::connect4::board::Board::play	35f9e450	13630 9536 4094 4094 795
pilota_programs::games::connect4::board::Board::reset	93972a4f	8 0 8 0 0 4 4 4 0 4 6140 4 1020 4 0 32 0 256 512 32 224 4 28 4 0 512 2048 4 508 1024 1024 504 520 520 1560
pilota_programs::games::connect4::board::Board::undo	35f9e450	13611 9519 4092 4092 793
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::evaluate	d5340f7a	3606 3606 28848 14 3592 10 3582 0 3582 77 3515 0 3515 0 3515 28621 227 90 137 137 0 136 91 91 0 203 24 14 10 10 0
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::rate	4776aa3d	5247 4935 312 1197 4563 2839 1724 4935 825
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::branch	763395d5	6002 0 6002 1646 4356 1646 0 557 1089 102 455 15 87 2 13 155 300 263 37 0 37 129 960 692 268 15 253 0 674 3994 1036 0 1039 3 1036 0 1071 35 1036 1036 0 7112 6119 1435 4684 2465 2219 1616 11615 2116 9499 14726 29557 9499 34784 20 11595 8201 3394 0 5010
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::generate	49747d21	4684 4684 0 820 36652 34397 2255 33634 763 32825 809 32568 257 31405 1163 7987 28665 1926 6061 4684 32788
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::search	e9083d94	13611 12762 849 13381 108462 3287 10094 0 10094 0 13381 13381 0 0 13381 1886 11495 0 11495 1887 9608 6002 3606 101218 7244 6118 1126 3547 3697 180 3517 50 3467 0 230
pilota_programs::games::search::root::Root::search	5f1cf9ee	18 0 18 3 106 19 87 103 3 98 5 12 86
pilota_programs::games::search::searcher::Searcher::poll	e196db0d	852 2 850 19 831
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	716 0 716 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	852 134 718 0 718 718 0 2 716
