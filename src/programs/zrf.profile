Pilota profile 1
pilota::base::parse::number	a554180a	177 0 177 177 211 0 211 0 211 0 211
pilota::base::parse::take	75d6e03d	264 0 264 244 1211 20 1191
pilota::base::text::TextBuf::add_bytes	545b4e8a	1103 0 1103
pilota::base::text::TextBuf::as_bytes	00000000	6781
pilota::base::text::TextBuf::clear	00000000	1521
pilota::base::text::TextBuf::push	637526e8	6424 6227 197
pilota::dos::clock::ticks	ca3d5708	5940 5940 4 0 5940
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	2460 0 2460 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	5930 3461 2469 0 2469 2469 0 9 2460
pilota_programs::games::zrf::compile::Compiler::form	a0065c41	24 18 6 6 0 24 0 27 18 150 9 9 9 9 0 0 9 9 260 0 9 9 0 9 0 0 0 6 12 6 0 50 100 36 14 14 0 0 0 42 8 6 6 6 2 0 0 0 6 6 10 0 12 12 39 0 12 0 12 6 6 0 6 0 6 2 0 2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 6 24 0 16 24 52 4 12 4 0 104 4 6 18 13 13 13 13 0 0 13 0 0 0 0 0 0 0 11 2 0 0 0 0 0 0 11 22 22 0 22 22 22 0 0 11 11 11 0 105 0 94 11 0 0 44 22 22 0 22 0 0 2 11 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 0 6 2 39 0 0 0 68 24 18 6 0 9 8 1 8 0 9 0 3 7 4 9 0 0 0 0 0 14 9 6 0 0 12 0 12 0 0 0 0 12 0 6 6 6 0 12 0 12 0 6 53 0 6 47 12 0 12 6 6 0 10 10 0 10 20 0 10 10 0 19 1 7 6 6 9 10 0 0 171 24 22 2 14 8 6 8 6 0 0 0 8 2 2 0 0 0
pilota_programs::games::zrf::compile::board::<impl pilota_programs::games::zrf::compile::Compiler>::new_square	09eced02	341 108 233 233 0 0 233 0 233
pilota_programs::games::zrf::compile::clauses::flow	b5f5be3c	15 0 15 2 1009 807 202 178 24 15 996
pilota_programs::games::zrf::compile::grid::<impl pilota_programs::games::zrf::compile::Compiler>::grid	c8d75076	6 6 0 6 6 6 0 6 0 12 87 87 87 0 87 87 0 0 87 12 0 12 0 12 0 6 6 12 6 0 6 0 6 0 682 682 682 682 0 0 682 341 341 341 0 335 50 0 335 6 44 6 0 6 12 6 0 0 26 26 26 0 26 1086 440 979 107 881 98 881 0 881 0 881 0 26 1500 20 6 12 6
pilota_programs::games::zrf::engine::Engine::begin_turn	7292c843	12501 12487 14
pilota_programs::games::zrf::engine::Engine::deal	c7212fec	5326 5320 6 5320 0 0 0 0 0 6 0 0 0 0 0 0 0 0 5326
pilota_programs::games::zrf::engine::Engine::make	c773c236	14238 14238 0 14238 0 15628 14625 1003 14625 16015 14238 5253 8985 7982 1003 0 1003 14238 0 0 0 2705 11533 1743 962 5483 7012
pilota_programs::games::zrf::engine::Engine::play	f1895048	14238 1743 12495
pilota_programs::games::zrf::engine::Engine::swap	7292c843	60494 31142 29352
pilota_programs::games::zrf::engine::Engine::unplay	6b5514be	14232 0 14232 0 14232 0 14232 14232 0 14619 15622 1003 14619 16009 14232 5251 8981
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::act	c75949be	62419 26393 36026 24433 11593 0 24433 8556 15877 24433 0 24433 0 0 7112 9588 2779 387 8209 0 9911 7112 0 9588 0 2779 0 0 2779 9911 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::offer	c1f46060	9911 0 9911 0 9911 0 9911 0 9911 9911 387 1097 8814 1097 0 0 9911
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::run	a65f82ff	97692 115933 297807 35458 262349 109587 34344 118418 100124 9463 25848 92570 75634 101605 47720 53885 30151 62419 30151 0 62419 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::test	f1914c4f	25848 25848 0 0 25848 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::write_step	2c9a5352	10298 10298 0 10298 0 0 10298 10298 0
pilota_programs::games::zrf::engine::draft::Draft::begin_move	00000000	21504
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::judge	4ef1e526	12449 7217 5232 0 12449 0 12449 0 12449 4290 15658 0 4290 0 4290 3617 7907 673 7234 11776 7499
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::reaches	d36b7125	7907 7234 673 232 19709 0 0 0 4159 19167 542 0 0 0 0 0 0 0 0 0 0 673 19268 4159 0
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::keep_maximal_captures	0fe27126	7069 0 7069 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::list_continuations	1a211a8d	2705 1743 962 0 1743
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::list_moves	09ec20b0	8031 0 8031 0 0 7028 1003 7028 0 2705 6167 6167 0 9194 1570 0 2332 2332 0 1570 762 6167 4597 7069 1803 962 841 0 8031 7804 227
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_drop_block	46433d2f	2332 1809 0 523 2332 0 111538 4707 12663 98875 2332 113913
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_move_blocks	bee7a4cc	8920 8920 0 38875 187552 2050 36825 80322 59898 36825 103395 8920 217507
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::sift_continuations	f1895048	1702 0 1702
pilota_programs::games::zrf::engine::notation::<impl pilota_programs::games::zrf::engine::Engine>::write_distinction	036a44fc	19 19 0 437 0 19 418 418 19 0 19 0 0 0 0 0 19
pilota_programs::games::zrf::evaluation::Evaluation::score	ae437204	6691 6691 0 9853 19706 6691 3162 1459 5232 8754 52524 1459 7295 1459 59819
pilota_programs::games::zrf::evaluation::Evaluation::study	580f9744	6 6 12 12 0 12 6 12 36 12 6 5 1735 0 5 12 1723 1 11 0 1 8 0 36 292 8 320 6 2 1 1
pilota_programs::games::zrf::layout::Layout::arrange	f73b4759	6 0 12 87 1358 87 0 379 979 12 454 0 99 99 671 12 87 466 12 12 454 0 12 12 0 466 1641 0 1641 0 0 6 6 6 186 0 6 233 0 233 0 0 233 0 0 0 0 6 227 0 87
pilota_programs::games::zrf::layout::Layout::find_labels	c1ce5960	6 0 7 7 0 0 274 274 274 105 443 379 64 274 274 7 267 6 1
pilota_programs::games::zrf::layout::Layout::find_sites	95d22775	6 12 466 0 12 6 6 6 233 233 0 0 466 233 233 466 0
pilota_programs::games::zrf::lines::Lines::add	e2592bb6	176 176 0 0 176 0 176 0 176 176 520
pilota_programs::games::zrf::lines::Lines::change	69e1ef77	10370 0 10370 10370 0
pilota_programs::games::zrf::lines::Lines::count_complete	e5f1b7ba	588 588 1176 882 294
pilota_programs::games::zrf::lines::Lines::update	e1b31d8a	5232 5232 0 432 18824 8886 10370 5232 14024
pilota_programs::games::zrf::lines::Lines::walk_chain	d4b52d2c	10370 0 10370 11 58202 136 58066 11 58055 136 57919 10370 47843
pilota_programs::games::zrf::lines::chains_from	d0b52b0a	512 0 512 1478 267 245 1233
pilota_programs::games::zrf::lines::needs_of	05974e8f	20784 20784 0 10749 10035 0 10749 10035 0 10749 0 10749 0 0 10749
pilota_programs::games::zrf::loading::<impl pilota_programs::games::zrf::game::Zrf>::load_file	dce7fa8d	6 0 6 0 6 0 6 6 42 0 6 0 6 6 708 0 6 6 454 454 965 35 0 0 6 0 0 454 0 454 38 416 28 10 28 0 0 965 70 895 0 70 47 23 47 0 47 0 1748 16 1713 35 1713 0 0 1713 35 0 16 0 51 0 35 16 0 1908 0 6 0 6 6 6 4 0 6 6 0 0 6 0 6 6 0 0 6 0 0 0 6 6 0 6 0 0 6 0 6
pilota_programs::games::zrf::read::expander::Reader::argument	eaaa0b0f	413 0 413 0 541 0 0 413 128 0 413
pilota_programs::games::zrf::read::expander::Reader::enter	10ca41fd	1008 1008 0
pilota_programs::games::zrf::read::expander::Reader::intern	112f71e0	518 0 518 0 518
pilota_programs::games::zrf::read::expander::Reader::is_plain	1d4470c8	1529 1144 385 385 0 0 385 75 1069 29 46 976 139 0 139
pilota_programs::games::zrf::read::expander::Reader::item	61638b3f	1219 1219 0
pilota_programs::games::zrf::read::expander::Reader::leave	25c866b6	984 0 984 0 0
pilota_programs::games::zrf::read::expander::Reader::next	412c4010	3542 0 3542 738 3082 139 599 0 3082 1553 1529 1390 139 0 278
pilota_programs::games::zrf::read::expander::Reader::next_list	f1895048	773 632 141
pilota_programs::games::zrf::read::expander::Reader::paste	f2b069f0	942 0 942 942 0 0 942 765 177 765 0 2128 588 177 1951 177 0 1951 765 0 177
pilota_programs::games::zrf::read::expander::Reader::push	453dad2f	1147 0 1147
pilota_programs::games::zrf::read::expander::Reader::substitute	c9a7122b	460 212 248 0 236 24 212 177 283
pilota_programs::games::zrf::read::input::Input::advance	e3e5df84	5283 5036 247 5012 24
pilota_programs::games::zrf::read::input::Input::decode	ce6143ad	271 18 253 0 271 0 271 6 265 0 265 265 0 6 247 0 18 0 247 0 247 247 0 0 0 0 0 0 0 0 0 18 18 0
pilota_programs::games::zrf::read::scanner::Scanner::advance	453dad2f	1986 247 1739
pilota_programs::games::zrf::read::scanner::Scanner::next	326b6d61	1914 6 0 454 454 35 0 965 722 1237 683 554 0 0 282 0 272 0 994 156 838 0 838 0 838
pilota_programs::games::zrf::read::scanner::Scanner::run_from	d5892851	1031 0 1031 0 1031 0 1031 1021 5061 0 5061 10 5051
pilota_programs::games::zrf::read::scanner::Scanner::skip_blanks	42db189d	1914 973 238 34 1914 344 973 34 0 3
pilota_programs::games::zrf::read::scanner::Scanner::string_character	ba5aca6a	1748 35 0 1713 1713 0
pilota_programs::games::zrf::read::store::Store::field	00000000	2985
pilota_programs::games::zrf::read::store::Store::intern	ed97f764	1436 0 133 725 578 296 1140 963 315 938 3877 3852 25 202 138
pilota_programs::games::zrf::read::store::Store::link_symbol	61638b3f	1212 0 1212
pilota_programs::games::zrf::read::store::Store::meaning	7292c843	1271 10 1261
pilota_programs::games::zrf::read::store::Store::new_symbol	c4c22f0c	1247 0 1247 0 1247
pilota_programs::games::zrf::read::store::Store::push_token	61638b3f	1914 0 1914
pilota_programs::games::zrf::read::store::Store::set_token	00000000	2368
pilota_programs::games::zrf::read::store::Store::token	00000000	2653
pilota_programs::games::zrf::search::Search::credit	00000000	3746
pilota_programs::games::zrf::search::Search::poll	00000000	5930
pilota_programs::games::zrf::search::Search::rank_parts	392601c0	7093 245 6848 232 13 7093 0 1731 32920 0 1731 1052 31868 913 30955 579 33159 232 347 476 33030 3275 29755 1041 28714 27558 7093 1731 5362 1657 3705 2119 1586
pilota_programs::games::zrf::search::Search::try_parts	c254865f	7093 7093 0 14176 3303 1731 12445 421 12024 0 12445 421 12024 360 61 9 52 0 52 605 13571 44 14132 10386 3746
pilota_programs::games::zrf::search::Search::visit	3d5e8fdd	12445 673 11772 11725 47 6691 5034 0 5034 0 6691 0 6691 0 6691 0 6691 4631 2060 291 1769 9 5316 5316 0 673
pilota_programs::games::zrf::search::pick	315719de	17479 17479 0 64433 10600 7480 3120 57554 14359 11056 3303
