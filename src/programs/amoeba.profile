Pilota profile 1
pilota::base::parse::same	e2d051dd	178 145 33 25 207 87 120
pilota::base::parse::take	75d6e03d	65 0 65 63 284 2 282
pilota::base::text::TextBuf::push	637526e8	176 176 0
pilota::dos::clock::ticks	ca3d5708	2858 2858 1 0 2858
pilota_programs::games::amoeba::board::Board::can_complete	74268941	7899 7552 347 6 7546 1776 5770 1582 4188 4541 0 4613 10124 1589 3024 3024 0 2670 354 57 297 1886 0 213 1673 10196 1658
pilota_programs::games::amoeba::board::Board::change_lane_of	b09471d7	53514 31379 22135 1211 20924 28 53486 16496 53486
pilota_programs::games::amoeba::board::Board::prospect	46faa70c	52951 7877 45074 74432 3 8175 276 7899 6241 1658 301 7874
pilota_programs::games::amoeba::board::Board::push	a6ddda42	45844 21689 24155 21788 24056 18002 3786 20200 3856
pilota_programs::games::amoeba::board::Board::set_up	31ca3ceb	2 2 26 2 3070 2 4 14 14 4 24
pilota_programs::games::amoeba::notation::write_position	3e256754	2 0 196 98 98 14 84 2 12
pilota_programs::games::amoeba::search::Engine::branch	4cee8986	11186 0 11186 4745 6441 4745 0 880 3865 397 483 50 347 14 36 307 176 145 31 0 31 197 3668 3009 659 0 659 1249 44615 0 44615 31 44584 10134 34450 3396 6738 6942 1045 0 7987
pilota_programs::games::amoeba::search::Engine::search	e7cae2f9	45585 42736 2849 45585 45585 21673 23912 13538 32047 11186 2351 1 0 0 11186 11186 0 32047 0 8957 23090 20554 2534 2 0 0 20554 16240 4314 1356 14884
pilota_programs::games::search::root::Root::search	ff86b8de	40 0 40 9 961 66 895 961 0 937 24 31 906
pilota_programs::games::search::root::promote	f4518a08	8585 0 15215 8585 6630
pilota_programs::games::search::searcher::Searcher::poll	e196db0d	2849 9 2840 0 2840
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	1338 0 1338 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	2849 1502 1347 0 1347 1347 0 9 1338
pilota_programs::games::shell::thinking::<impl pilota_programs::games::shell::state::Shell>::think	a599e83c	9 9 0 9 0 0 1116 108 1008 36 972 9 27 9 0 9 288 0 9 9 0 9 40 40 0 9 31 40 0 9 0 0 0 0 0 0 0 9 0 36 252 0 252 0 252 0 0 252 0
