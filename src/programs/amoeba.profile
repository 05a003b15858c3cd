Pilota profile 1
pilota::base::parse::same	152a0a3c	178 145 33 25 207 87 120
pilota::base::parse::take	1f69c221	65 0 65 63 284 2 282
pilota::base::text::TextBuf::push	1878ebdf	176 176 0
pilota::dos::clock::ticks	f3cd9920	2863 2863 0 0 2863
pilota_programs::games::amoeba::board::Board::can_complete	0e7da4d5	7900 7553 347 6 7547 1776 5771 1582 4189 4542 0 4614 10128 1590 3024 3024 0 2670 354 57 297 1887 0 213 1674 10200 1659
pilota_programs::games::amoeba::board::Board::change_lane_of	8a3ab31d	53603 31424 22179 1214 20965 28 53575 16517 53575
pilota_programs::games::amoeba::board::Board::prospect	0189649f	53047 7878 45169 74433 3 8176 276 7900 6241 1659 301 7875
pilota_programs::games::amoeba::board::Board::push	aa39d870	45924 21727 24197 21790 24134 18004 3786 20269 3865
pilota_programs::games::amoeba::board::Board::set_up	f8fda780	2 2 26 2 3070 2 4 14 14 4 24
pilota_programs::games::amoeba::notation::write_position	53c48d12	2 0 196 98 98 14 84 2 12
pilota_programs::games::amoeba::search::Engine::branch	d73549bc	11189 0 11189 4747 6442 4747 0 882 3865 399 483 50 349 14 36 307 176 145 31 0 31 197 3668 3009 659 0 659 1250 44695 0 44695 31 44664 10140 34524 3400 6740 6944 1046 0 7990
pilota_programs::games::amoeba::search::Engine::search	09a2f002	45665 42811 2854 45665 45665 21675 23990 13541 32124 11189 2351 1 0 0 11189 11189 0 32124 0 8987 23137 20601 2534 2 0 0 20601 16286 4315 1356 14930
pilota_programs::games::search::root::Root::search	f961088d	40 0 40 9 961 66 895 961 0 937 24 31 906
pilota_programs::games::search::root::promote	07a45de0	8589 0 15220 8589 6631
pilota_programs::games::search::searcher::Searcher::poll	986e307a	2854 9 2845 0 2845
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	cbaed788	1338 0 1338 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	10d263c4	2854 1507 1347 0 1347 1347 0 9 1338
pilota_programs::games::shell::thinking::<impl pilota_programs::games::shell::state::Shell>::think	de97a535	9 9 0 9 0 0 1116 108 1008 36 972 9 27 9 0 9 288 0 9 9 0 9 40 40 0 9 31 40 0 9 0 0 0 0 0 0 0 9 0 36 252 0 252 0 252 0 0 252 0
