Pilota profile 1
pilota::base::parse::number	50dd1b63	177 0 177 177 211 0 211 0 211 0 211
pilota::base::parse::take	1f69c221	264 0 264 244 1211 20 1191
pilota::base::text::TextBuf::add_bytes	f7ee2bcf	1103 0 1103
pilota::base::text::TextBuf::as_bytes	00000000	6781
pilota::base::text::TextBuf::clear	00000000	1521
pilota::base::text::TextBuf::push	1878ebdf	6424 6227 197
pilota::dos::clock::ticks	f3cd9920	5950 5950 0 0 5950
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	cbaed788	2467 0 2467 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	10d263c4	5940 3464 2476 0 2476 2476 0 9 2467
pilota_programs::games::zrf::compile::Compiler::form	4685aa57	24 18 6 6 0 24 0 27 18 150 9 9 9 9 0 0 9 9 260 0 9 9 0 9 0 0 0 6 12 6 0 50 100 36 14 14 0 0 0 42 8 6 6 6 2 0 0 0 6 6 10 0 12 12 39 0 12 0 12 6 6 0 6 0 6 2 0 2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 6 24 0 16 24 52 4 12 4 0 104 4 6 18 13 13 13 13 0 0 13 0 0 0 0 0 0 0 11 2 0 0 0 0 0 0 11 22 22 0 22 22 22 0 0 11 11 11 0 105 0 94 11 0 0 44 22 22 0 22 0 0 2 11 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 0 6 2 39 0 0 0 68 24 18 6 0 9 8 1 8 0 9 0 3 7 4 9 0 0 0 0 0 14 9 6 0 0 12 0 12 0 0 0 0 12 0 6 6 6 0 12 0 12 0 6 53 0 6 47 12 0 12 6 6 0 10 10 0 10 20 0 10 10 0 19 1 7 6 6 9 10 0 0 171 24 22 2 14 8 6 8 6 0 0 0 8 2 2 0 0 0
pilota_programs::games::zrf::compile::board::<impl pilota_programs::games::zrf::compile::Compiler>::new_square	bcc49b50	341 108 233 233 0 0 233 0 233
pilota_programs::games::zrf::compile::clauses::flow	82751e9e	15 0 15 2 1009 807 202 178 24 15 996
pilota_programs::games::zrf::compile::grid::<impl pilota_programs::games::zrf::compile::Compiler>::grid	72936a47	6 6 0 6 6 6 0 6 0 12 87 87 87 0 87 87 0 0 87 12 0 12 0 12 0 6 6 12 6 0 6 0 6 0 682 682 682 682 0 0 682 341 341 341 0 335 50 0 335 6 44 6 0 6 12 6 0 0 26 26 26 0 26 1086 440 979 107 881 98 881 0 881 0 881 0 26 1500 20 6 12 6
pilota_programs::games::zrf::engine::Engine::begin_turn	9625a589	12516 12502 14
pilota_programs::games::zrf::engine::Engine::deal	bf33ce53	5338 5332 6 5332 0 0 0 0 0 6 0 0 0 0 0 0 0 0 5338
pilota_programs::games::zrf::engine::Engine::make	fa3bde37	14257 14257 0 14257 0 15660 14648 1012 14648 16051 14257 5247 9010 7998 1012 0 1012 14257 0 0 0 2718 11539 1747 971 5494 7016
pilota_programs::games::zrf::engine::Engine::play	433779b9	14257 1747 12510
pilota_programs::games::zrf::engine::Engine::swap	9625a589	60604 31244 29360
pilota_programs::games::zrf::engine::Engine::unplay	50269358	14251 0 14251 0 14251 0 14251 14251 0 14642 15654 1012 14642 16045 14251 5245 9006
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::act	8162d7ca	62725 26595 36130 24453 11677 0 24453 8537 15916 24453 0 24453 0 0 7168 9656 2803 391 8274 0 9980 7168 0 9656 0 2803 0 0 2803 9980 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::offer	594f9a8e	9980 0 9980 0 9980 0 9980 0 9980 9980 391 1106 8874 1106 0 0 9980
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::run	84321ad3	98165 116294 298704 35634 263070 110033 34433 118604 100522 9511 25802 92802 75743 101987 47766 54221 30077 62725 30077 0 62725 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::test	44a59e6b	25802 25802 0 0 25802 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::write_step	3cb7c563	10371 10371 0 10371 0 0 10371 10371 0
pilota_programs::games::zrf::engine::draft::Draft::begin_move	00000000	21657
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::judge	747d4857	12464 7238 5226 0 12464 0 12464 0 12464 4293 15676 0 4293 0 4293 3620 7913 673 7240 11791 7505
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::reaches	585c8734	7913 7240 673 232 19724 0 0 0 4162 19182 542 0 0 0 0 0 0 0 0 0 0 673 19283 4162 0
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::keep_maximal_captures	8e8cf5cf	7085 0 7085 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::list_continuations	beb4d118	2718 1747 971 0 1747
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::list_moves	397dc293	8056 0 8056 0 0 7044 1012 7044 0 2718 6184 6184 0 9230 1569 0 2337 2337 0 1569 768 6184 4615 7085 1817 971 846 0 8056 7829 227
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_drop_block	0869ffc5	2337 1815 0 522 2337 0 112070 4698 12705 99365 2337 114431
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_move_blocks	83b040b0	8950 8950 0 39080 188006 2044 37036 80762 60302 37036 104028 8950 218136
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::sift_continuations	433779b9	1706 0 1706
pilota_programs::games::zrf::engine::notation::<impl pilota_programs::games::zrf::engine::Engine>::write_distinction	24ceb743	19 19 0 437 0 19 418 418 19 0 19 0 0 0 0 0 19
pilota_programs::games::zrf::evaluation::Evaluation::score	b3925360	6696 6696 0 9868 19736 6696 3172 1461 5235 8766 52596 1461 7305 1461 59901
pilota_programs::games::zrf::evaluation::Evaluation::study	5282c643	6 6 12 12 0 12 6 12 36 12 6 5 1735 0 5 12 1723 1 11 0 1 8 0 36 292 8 320 6 2 1 1
pilota_programs::games::zrf::layout::Layout::arrange	260499cd	6 0 12 87 1358 87 0 379 979 12 454 0 99 99 671 12 87 466 12 12 454 0 12 12 0 466 1641 0 1641 0 0 6 6 6 186 0 6 233 0 233 0 0 233 0 0 0 0 6 227 0 87
pilota_programs::games::zrf::layout::Layout::find_labels	dd2bb4f3	6 0 7 7 0 0 274 274 274 105 443 379 64 274 274 7 267 6 1
pilota_programs::games::zrf::layout::Layout::find_sites	e499788e	6 12 466 0 12 6 6 6 233 233 0 0 466 233 233 466 0
pilota_programs::games::zrf::lines::Lines::add	ee5347e3	176 176 0 0 176 0 176 0 176 176 520
pilota_programs::games::zrf::lines::Lines::change	8ee5b9ce	10357 0 10357 10357 0
pilota_programs::games::zrf::lines::Lines::count_complete	b83b2a4b	588 588 1176 882 294
pilota_programs::games::zrf::lines::Lines::update	c27467be	5226 5226 0 432 18841 8916 10357 5226 14047
pilota_programs::games::zrf::lines::Lines::walk_chain	2e0b9f1a	10357 0 10357 11 58226 136 58090 11 58079 136 57943 10357 47880
pilota_programs::games::zrf::lines::chains_from	9f487f33	512 0 512 1478 267 245 1233
pilota_programs::games::zrf::lines::needs_of	dc0981ba	20758 20758 0 10736 10022 0 10736 10022 0 10736 0 10736 0 0 10736
pilota_programs::games::zrf::loading::<impl pilota_programs::games::zrf::game::Zrf>::load_file	d8b4fc79	6 0 6 0 6 0 6 6 42 0 6 0 6 6 708 0 6 6 454 454 965 35 0 0 6 0 0 454 0 454 38 416 28 10 28 0 0 965 70 895 0 70 47 23 47 0 47 0 1748 16 1713 35 1713 0 0 1713 35 0 16 0 51 0 35 16 0 1908 0 6 0 6 6 6 4 0 6 6 0 0 6 0 6 6 0 0 6 0 0 0 6 6 0 6 0 0 6 0 6
pilota_programs::games::zrf::read::expander::Reader::argument	67c2b8f7	413 0 413 0 541 0 0 413 128 0 413
pilota_programs::games::zrf::read::expander::Reader::enter	b45d1f42	1008 1008 0
pilota_programs::games::zrf::read::expander::Reader::intern	e6727c5a	518 0 518 0 518
pilota_programs::games::zrf::read::expander::Reader::is_plain	73da92b8	1529 1144 385 385 0 0 385 75 1069 29 46 976 139 0 139
pilota_programs::games::zrf::read::expander::Reader::item	b60ab04f	1219 1219 0
pilota_programs::games::zrf::read::expander::Reader::leave	6f69280c	984 0 984 0 0
pilota_programs::games::zrf::read::expander::Reader::next	c5979c46	3542 0 3542 738 3082 139 599 0 3082 1553 1529 1390 139 0 278
pilota_programs::games::zrf::read::expander::Reader::next_list	433779b9	773 632 141
pilota_programs::games::zrf::read::expander::Reader::paste	48e64ac5	942 0 942 942 0 0 942 765 177 765 0 2128 588 177 1951 177 0 1951 765 0 177
pilota_programs::games::zrf::read::expander::Reader::push	7a417225	1147 0 1147
pilota_programs::games::zrf::read::expander::Reader::substitute	ae8899bf	460 212 248 0 236 24 212 177 283
pilota_programs::games::zrf::read::input::Input::advance	edec6d89	5283 5036 247 5012 24
pilota_programs::games::zrf::read::input::Input::decode	0751153d	271 18 253 0 271 0 271 6 265 0 265 265 0 6 247 0 18 0 247 0 247 247 0 0 0 0 0 0 0 0 0 18 18 0
pilota_programs::games::zrf::read::scanner::Scanner::advance	7a417225	1986 247 1739
pilota_programs::games::zrf::read::scanner::Scanner::next	c1db05b1	1914 6 0 454 454 35 0 965 722 1237 683 554 0 0 282 0 272 0 994 156 838 0 838 0 838
pilota_programs::games::zrf::read::scanner::Scanner::run_from	23e100e4	1031 0 1031 0 1031 0 1031 1021 5061 0 5061 10 5051
pilota_programs::games::zrf::read::scanner::Scanner::skip_blanks	92f17920	1914 973 238 34 1914 344 973 34 0 3
pilota_programs::games::zrf::read::scanner::Scanner::string_character	b6ac1496	1748 35 0 1713 1713 0
pilota_programs::games::zrf::read::store::Store::field	00000000	2985
pilota_programs::games::zrf::read::store::Store::intern	23505887	1436 0 133 725 578 296 1140 963 315 938 3877 3852 25 202 138
pilota_programs::games::zrf::read::store::Store::link_symbol	b60ab04f	1212 0 1212
pilota_programs::games::zrf::read::store::Store::meaning	9625a589	1271 10 1261
pilota_programs::games::zrf::read::store::Store::new_symbol	986d3894	1247 0 1247 0 1247
pilota_programs::games::zrf::read::store::Store::push_token	b60ab04f	1914 0 1914
pilota_programs::games::zrf::read::store::Store::set_token	00000000	2368
pilota_programs::games::zrf::read::store::Store::token	00000000	2653
pilota_programs::games::zrf::search::Search::credit	00000000	3756
pilota_programs::games::zrf::search::Search::poll	00000000	5940
pilota_programs::games::zrf::search::Search::rank_parts	5274e775	7109 245 6864 232 13 7109 0 1735 33005 0 1735 1061 31944 913 31031 579 33248 232 347 476 33119 3280 29839 1055 28784 27631 7109 1735 5374 1669 3705 2120 1585
pilota_programs::games::zrf::search::Search::try_parts	a624ae8a	7109 7109 0 14195 3311 1735 12460 421 12039 0 12460 421 12039 360 61 9 52 0 52 603 13592 42 14153 10397 3756
pilota_programs::games::zrf::search::Search::visit	ebdc7e4f	12460 673 11787 11740 47 6696 5044 0 5044 0 6696 0 6696 0 6696 1 6695 4630 2065 293 1772 9 5328 5328 0 673
pilota_programs::games::zrf::search::pick	fb0045aa	17506 17506 0 64554 10591 7472 3119 57639 14387 11076 3311
