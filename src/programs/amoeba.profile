Pilota profile 1
pilota::base::parse::same	e2d051dd	178 145 33 25 207 87 120
pilota::base::parse::take	75d6e03d	65 0 65 63 284 2 282
pilota::base::text::TextBuf::push	637526e8	176 176 0
pilota::dos::clock::ticks	ca3d5708	2855 2855 0 0 2855
pilota_programs::games::amoeba::board::Board::can_complete	74268941	7896 7549 347 6 7543 1775 5768 1581 4187 4540 0 4612 10118 1587 3025 3025 0 2671 354 57 297 1884 0 213 1671 10190 1656
pilota_programs::games::amoeba::board::Board::change_lane_of	b09471d7	53459 31354 22105 1206 20899 28 53431 16479 53431
pilota_programs::games::amoeba::board::Board::prospect	46faa70c	52881 7874 45007 74423 3 8171 275 7896 6240 1656 300 7871
pilota_programs::games::amoeba::board::Board::push	a6ddda42	45796 21661 24135 21773 24023 17988 3785 20173 3850
pilota_programs::games::amoeba::board::Board::set_up	31ca3ceb	2 2 26 2 3070 2 4 14 14 4 24
pilota_programs::games::amoeba::notation::write_position	3e256754	2 0 196 98 98 14 84 2 12
pilota_programs::games::amoeba::search::Engine::branch	4cee8986	11167 0 11167 4738 6429 4738 0 879 3859 397 482 50 347 14 36 306 176 145 31 0 31 195 3664 3005 659 0 659 1247 44568 0 44568 30 44538 10116 34422 3390 6726 6928 1045 0 7973
pilota_programs::games::amoeba::search::Engine::search	e7cae2f9	45537 42691 2846 45537 45537 21658 23879 13519 32018 11167 2351 1 0 0 11167 11167 0 32018 0 8959 23059 20523 2534 2 0 0 20523 16220 4303 1355 14865
pilota_programs::games::search::root::Root::search	ff86b8de	40 0 40 9 960 66 894 960 0 936 24 31 905
pilota_programs::games::search::root::promote	f4518a08	8568 0 15192 8568 6624
pilota_programs::games::search::searcher::Searcher::poll	e196db0d	2846 9 2837 0 2837
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	1338 0 1338 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	2846 1499 1347 0 1347 1347 0 9 1338
pilota_programs::games::shell::thinking::<impl pilota_programs::games::shell::state::Shell>::think	a599e83c	9 9 0 9 0 0 1116 108 1008 36 972 9 27 9 0 9 288 0 9 9 0 9 40 40 0 9 31 40 0 9 0 0 0 0 0 0 0 9 0 36 252 0 252 0 252 0 0 252 0
