Pilota profile 1
pilota::base::parse::number	a554180a	350 0 350 350 407 0 407 0 407 0 407
pilota::base::parse::same	e2d051dd	726 242 484 69 504 331 173
pilota::base::parse::take	75d6e03d	837 0 837 782 3241 55 3186
pilota::base::text::TextBuf::add_bytes	545b4e8a	3715 0 3715
pilota::base::text::TextBuf::as_bytes	00000000	9208
pilota::base::text::TextBuf::clear	00000000	3330
pilota::base::text::TextBuf::push	637526e8	11789 11760 29
pilota::dos::clock::ticks	ca3d5708	4047 4047 0 0 4047
pilota::dos::far::FarBlock::span	3623d4d0	3032 1 3031
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	2345 0 2345 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	4030 1666 2364 2 2362 2362 0 17 2345
pilota_programs::games::checksum::Checksum::add	312884c3	813 143 670 670 31430 555 258
pilota_programs::games::zrf::compile::Compiler::form	47ea87c1	36 33 3 3 0 36 0 60 33 249 20 20 20 20 0 19 1 19 0 0 20 20 584 0 20 21 0 21 0 17 4 0 24 17 7 3 1 0 1 0 20 20 0 20 0 2 45 2 0 0 27 20 11 22 11 0 83 166 59 24 23 1 0 1 78 4 11 11 11 2 0 1 0 20 11 11 21 11 0 22 0 0 22 0 101 22 79 0 22 0 22 0 22 0 22 11 11 2 0 2 2 0 1 1 8 1 8 0 1 0 1 1 0 1 0 0 0 11 0 44 0 16 44 104 4 12 4 0 104 4 11 11 22 26 26 26 26 0 0 0 26 0 0 0 0 0 0 0 21 5 0 0 21 42 42 0 42 42 42 0 0 21 21 21 21 21 21 21 0 0 168 147 21 0 0 84 42 0 42 42 0 0 0 26 0 0 0 0 0 0 57 0 0 0 21 5 0 0 0 0 0 0 0 0 0 120 44 33 11 11 0 0 5 36 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 5 0 15 5 30 11 0 20 20 0 4 17 4 0 20 0 0 2 0 0 0 0 0 0 0 0 0 0 0 27 20 11 0 0 22 0 22 0 0 0 0 0 0 0 22 11 11 11 0 22 0 33 0 8 140 0 8 115 33 11 22 11 11 0 21 0 21 0 0 0 0 21 0 0 0 306 36 24 12 1 11 0 11 0 11 11 0 0 0 0 11 0 0 0 11 22 0 22 18 0 18 11 11
pilota_programs::games::zrf::compile::blocks::<impl pilota_programs::games::zrf::compile::Compiler>::instruction	4bfbca5d	765 765 0 0 0 310 455 204 251 83 53 425 83 0 15 215 15 0 12 15 147 83 53 0 64 53 0 53 0 0 0 425 0 0 0 0 0 561 0 0 0 0 0 0
pilota_programs::games::zrf::compile::clauses::flow	b5f5be3c	31 0 31 4 2081 1658 423 363 60 31 2054
pilota_programs::games::zrf::compile::emit::<impl pilota_programs::games::zrf::compile::Compiler>::emit_word	16fe0404	2444 0 2444 0 0
pilota_programs::games::zrf::compile::grid::<impl pilota_programs::games::zrf::compile::Compiler>::grid_links	b6837330	11 11 44 11 44 11 0 11 22 58 11 58 232 0 58 58 58 0 58 372 1532 0 372 0 2867 2483 384 2225 258 0 2225 0 2225 372 2495 1488 44 358 648 0 358 58 590 22 11
pilota_programs::games::zrf::compile::grid::<impl pilota_programs::games::zrf::compile::Compiler>::grid_squares	868d47b2	11 11 0 11 11 11 0 11 0 0 22 155 155 155 0 22 133 22 0 22 0 0 22 0 22 11 11 155 0 22 11 11 44 0 11 0 22 11 11 0 11 11 55 0 11 0 591 0 1182 1182 1182 1182 1182 591 591 580 122 0 580 11 111
pilota_programs::games::zrf::compile::layout::arrange	63d63091	11 0 11 966 0 483 483 11 472 0 472 0 22 11 11 11 341 0 11 0 483 0 483 483 1659 0 1659 483 1638 0 1638 0 483 0 0 0 0 0 483 0 483 11 472 0 12 11 1
pilota_programs::games::zrf::compile::layout::divide	297c75e6	22 22 966 0 22 155 0 155 0 22 133 0 22 966 0 22 944 1414 941 3 1411 25 941 811 130 155 0 13 142 24 13
pilota_programs::games::zrf::compile::layout::find_labels	7f15519a	12 0 12 0 485 0 485 0 970 485 485 484 970 11 473 0 473 812 158 1 811 0 969
pilota_programs::games::zrf::compile::tables::build	2c598eeb	9 9 0 9 419 0 419 9 0 9 0 0 18 126 14 100 26 26 0 106 20 126 0 18 122 18 0 18 0 18 14 0 14 9 9 9 0 18 0 10 8 8 0 14 8 10 0 0 4 0 0 0 10 0 700 70 630 70 0 10 690 0 690 10 0 0 0 0 0 8 0 0 0 9 9
pilota_programs::games::zrf::compile::watches::add_lines	b5a06781	12 0 12 12 32 12 0 0 12 0 512 267 1478 0 1478 245 1233 0 245 0 245 0 972 0 0 972 0 0 972 245 727 12 500 0 500 0 12 0 12 0 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::add	cb7b5a28	18107 4458 13649 34 13615 0 34 10119 3530 10087 32 3530 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::offer_plain	58f1d835	39213 21668 17545 421 21247 0 21247 0 21247 21247 0 17966 0 0 0 17966 0 17966 53898 0 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::run	39ae423c	25953 0 112824 13867 14142 9802 3277 462 16721 8595 1499 0 0 0 12233 0 32226 0 14142 2128 12014 4334 5468 1687 1590 0 2149 344 8251 0 12233 0 12233 12833 11825 19801 0 12833 6215 13586 10949 19924 15778 4146 0 15778 0 13586
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::slide	52dab4b2	8595 0 8595 0 26744 18149 8595 1386 16763 0 18149 0 18149 0 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::steer	a82cc7f9	1319 0 1319 1319 0 0 0 0 1319 0 0
pilota_programs::games::zrf::engine::blocks::<impl pilota_programs::games::zrf::engine::Engine>::test	1b013fe9	6215 0 6215 0 0 15 0 0 0 3062 15 725 0 2398 0 0 0 24193 21856 2337 725 21131 725 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::apply	ee9d4782	6438 6438 0 0 0 6438 0 380 6058 248 5810 6438 0 0 0 5178 1260 5178 0 3626 1552 1552 3626 0 3626 0 0 6438 0 0 0
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::apply_entries	3855347f	1260 1260 3780 3780 0 3863 7726 1294 1294 0 1275 1119 175 174 1120 7 1113 7809 3780
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::clear_board	950de3e1	26 11 15 11 2805
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::edit	72280df4	1275 1046 222 0 0 7 222 0 0 0 0 0 0 0 7 0 0 0 0 0 0 0 0 0 7 0 0 7
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::exchange	355faec4	1726 1726 0 0 1726 0 0
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::favour_chooser	6128e032	17 7 10 10 0 0 17 227 635 0 227 17 845 0 845 17 0 17 49 0 49
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::land	0be780f1	7690 1500 6190 7677 13
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::put	f33bbdfd	12658 10212 2446 12658 0 12658 12658 6468 6190 0 6468 6866 5792 0 6866 0 6866
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::set_tally	f8ee7858	1726 1726 0 1726 1726
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::take	33717e5d	1500 0 1500 0 1500 0 1500
pilota_programs::games::zrf::engine::board::<impl pilota_programs::games::zrf::engine::Engine>::unplay	6f067fb8	6420 0 6420 0 6420 0 6420 6420 0 14195 0 12454 1741 10037 2417 21 1720 7775 6420
pilota_programs::games::zrf::engine::draft::Draft::begin_move	00000000	11148
pilota_programs::games::zrf::engine::drafting::<impl pilota_programs::games::zrf::engine::Engine>::act	afdd592b	13586 0 13586 6896 6690 3587 2617 34 3023 0 51 325 0 0 0 3949 0 0 3587 0 3587 0 2617 325 0 0 0 0 0 0 0 0 0
pilota_programs::games::zrf::engine::drafting::<impl pilota_programs::games::zrf::engine::Engine>::add_draft	61638b3f	4458 4458 0
pilota_programs::games::zrf::engine::drafting::<impl pilota_programs::games::zrf::engine::Engine>::close_step	0c2119c7	4543 4543 0 4474 69 0 4474 4474 69 4509 34 2433 2110 0 2433 2364 2179
pilota_programs::games::zrf::engine::drafting::<impl pilota_programs::games::zrf::engine::Engine>::offer_draft	427efa6d	4509 0 4509 1894 2615 0 2615 68 2547 68 0 4509 0 0 0 4509 0 4509 13527 51 4458
pilota_programs::games::zrf::engine::drafting::<impl pilota_programs::games::zrf::engine::Engine>::write_entry	88d28fd0	13035 0 13035 13035 0 0 0 8492 4543 8492 0 13035 0 13035 13035
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::count	337dbe70	1148 1148 2296 1482 814 0 1482 0 1482 1482 0 0 0
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::holds	77796390	87 87 0 0 0 87 0 4014 3696 318 0 318 0 0 0 318 87 3927 0 87 25 62 0 62 0 0 0 62 0 0
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::judge	c926894c	5997 1556 4441 1554 2 667 5330
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::reaches	29199c27	1406 0 2747 0 0 0 0 0 0 0 0 0 0 0 0 1406 0 0 63 1148 67 0 63 63 1148 0 1278 63 0
pilota_programs::games::zrf::engine::goals::<impl pilota_programs::games::zrf::engine::Engine>::try_conditions	037467c5	641 0 641 0 641 0 641 703 646 703 0 0 1406 0 1406 0 0 703 703 641 708 641 0 0 0 0 0 0 0
pilota_programs::games::zrf::engine::list::<impl pilota_programs::games::zrf::engine::Engine>::entry	637526e8	17804 17804 0
pilota_programs::games::zrf::engine::list::<impl pilota_programs::games::zrf::engine::Engine>::header	d45dc543	3361 3361 0 0 0
pilota_programs::games::zrf::engine::list::<impl pilota_programs::games::zrf::engine::Engine>::next_victim	b25b89c9	6985 6985 0 0 0 2972 4013 2972 0 2972 0 2452 520 520 1932 4005 8 1879 0 299 4037 2198 1839 2166 6760 0 6760 32 6728 2210 1839
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::list_continuations	222d2333	1359 380 979 0 380 0 0
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::list_first_parts	393b4624	1873 45 1828 42 3 3 0 3 0 0 0 0 1873 54 1819 0 1819 0 1873 0 0 0 0 54 1819 54 0 0 0 0 0
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::list_moves	6d784dd8	5220 0 5220 0 0 4181 1039 2224 3360 1359 4225 0 5584 5584 0 181 5403 181 0 2287 3297 1275 1012 648 364 5030 190
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::list_sharp_parts	f1895048	1988 0 1988
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::remove_twins	b9046ab4	182 182 0 423 145 178 9 0 353 0 0 0 0 0 0 175 178 145 42 386 182 0 182
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_as	00000000	6017
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_blocks_of	6108fff3	46147 217310 0 0 0 171163 46147 51824 119339 0 119339 42763 76576 25222 17541
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_drop_block	157c2d6b	870 0 10138 870 9268 8754 514 342 8412
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_drop_blocks	d4a140be	4236 5106 0 0 0 870 4236 0 870 0 870 870 0 0 0
pilota_programs::games::zrf::engine::moves::<impl pilota_programs::games::zrf::engine::Engine>::run_move_blocks	2f66e685	6006 3393 48760 46147 139469 2613 136856
pilota_programs::games::zrf::engine::notation::<impl pilota_programs::games::zrf::engine::Engine>::write_distinction	41959be5	96 1317 96 0 1317 134 1183 96 38 0 96 56 40 96 0 56 40 0 96 56 40 96 0 56 40 0 96 0 0 0 0 0 96
pilota_programs::games::zrf::engine::turns::<impl pilota_programs::games::zrf::engine::Engine>::begin_turn	dfbcfcc5	6016 5504 512 512 0
pilota_programs::games::zrf::engine::turns::<impl pilota_programs::games::zrf::engine::Engine>::deal	74412fc8	1873 1873 0 0 0
pilota_programs::games::zrf::engine::turns::<impl pilota_programs::games::zrf::engine::Engine>::key	112f71e0	2120 0 2120 43 2077
pilota_programs::games::zrf::engine::turns::<impl pilota_programs::games::zrf::engine::Engine>::make	e96a8a6b	6384 0 6384 1359 5025 380 979 0 6004 0 6004 0 6004 2810 3194 0 6004
pilota_programs::games::zrf::engine::turns::<impl pilota_programs::games::zrf::engine::Engine>::remember_position	21817b3f	512 60 452 0 2605 452 2153 0 2153 0 512
pilota_programs::games::zrf::lines::Lines::change	3ce6c75b	3085 1011 2074 2020 54 0 2020 2994 91 0 2994 0 2994 2994 0
pilota_programs::games::zrf::lines::Lines::change_row	fae22843	2994 0 2994 2994 0 0 20480 0 20480 0 20480 9 20471 0 20471 9 20462 2994 17486
pilota_programs::games::zrf::lines::Lines::gain	6e76aae0	4482 931 3551 3551 0 0 3551 4482 0 0 4482 0 4482 2 0 4480 4480 0
pilota_programs::games::zrf::lines::Lines::update	ce644007	2199 614 1585 794 4485 2142 3137 1585 3694
pilota_programs::games::zrf::lines::gain_in_row	68995fa5	4482 0 4482 4482 0 0 24912 0 24912 2 24910 0 24910 4480 20430
pilota_programs::games::zrf::memory::Words<_,_>::get	01aca0a2	53111 0 53111
pilota_programs::games::zrf::memory::Words<_,_>::set	01aca0a2	9270 0 9270
pilota_programs::games::zrf::papers::Papers::next	64b30609	102 22 1260 1220 62 40 1180
pilota_programs::games::zrf::papers::Papers::word	3623d4d0	3482 0 3482
pilota_programs::games::zrf::papers::Papers::write	db3352c5	649 0 649 649 0 649 649
pilota_programs::games::zrf::player::distances::Distances::sweep	b10f0066	138 0 138 0 6380 389 5991 138 6242
pilota_programs::games::zrf::player::memo::Memo::keep	4220f6f9	1845 2 1843 5 1838 0 1845
pilota_programs::games::zrf::player::memo::Memo::recall	6bcdf617	2120 0 2120 831 1289 14 817 0 817 0 817 400 417 146 271 56 90 264 153
pilota_programs::games::zrf::player::parity::study_layers	d075300d	9 9 18 9 0 9 0 3 6 3 0 3 0 3 0 3 0 8 3 1 2 1 0 0 0 1 273 41 273 0 1 40 3 1 3 0 0 1 21 21 14 7 7 7 42 0 42 234 1 41 0 41
pilota_programs::games::zrf::player::pruning::<impl pilota_programs::games::zrf::player::search::Search>::floor	ad39fdde	7659 5819 1840 521 5298 640 4658 352 4306 1139 3167 2537 630 1489 1048 1044 445 630 1044 473 571 129 1711 16 1695 157 1538
pilota_programs::games::zrf::player::pruning::<impl pilota_programs::games::zrf::player::search::Search>::next_depths	a62d4934	5924 4890 1034 4890 0 0 4890 4563 327 160 4403 585 5179 260 325 73 187 73 0
pilota_programs::games::zrf::player::ranking::pick	ee8b9785	7659 7659 0 66336 0 0 0 58677 7659 1363 6296 0 6296
pilota_programs::games::zrf::player::ranking::rank_parts	dd81694d	3331 3331 0 21490 0 0 0 21490 0 6159 15331 0 15331 0 21490 0 21490 19695 1795 1932 17763 509 17254 1203 592 2034 2202 17763 3727 17763 0 4201 13562 2034 19456 2 19454 0 21490 18159 3331
pilota_programs::games::zrf::player::ranking::weigh_lines	3623d4d0	4201 3920 281
pilota_programs::games::zrf::player::ranking::weigh_victims	a786fc61	4236 2202 2034 0 2106 2034 72
pilota_programs::games::zrf::player::search::Search::evaluate	00000000	5533
pilota_programs::games::zrf::player::search::Search::poll	00000000	4030
pilota_programs::games::zrf::player::search::Search::prepare	b6aac9e6	3325 2953 372 623 2330 1420 1905 2236 1089 1909 327 2827 498 2827 0 2659 168 666 0 0 4561 0 0 0 0 498 4063 3186 877 3895 666
pilota_programs::games::zrf::player::search::Search::try_parts	28da42c9	3325 0 3325 0 0 3325 0 6296 1363 372 5924 0 372 154 218 3 151 640 5284 2 5979 3751 2230 2205 25 2173 32 0 32 72 5852 57 15 50 7 14 1 0 1 640 5284 568 72 0 72 186 6110 66 6230 38 28 2294 3936 398 1896 762 1134 0 1896 107 1256 27 118 0 27 0 0 0 0
pilota_programs::games::zrf::player::search::Search::visit	8950c1e9	5979 5979 0 0 5979 3859 2120 0 2120 2527 1332 0 2527 0 0 0 2527 2 2525 537 1988 1217 771 648 569 569 0 1687 301 643 1044 264 1856 11 1845 0 1845 1845 0 0 1845 0 0
pilota_programs::games::zrf::player::study::mark_promotions	7ecd2c82	6 0 6 224 32 280 92 92 0 32 60 148 224 6 250 0 250 0 6 0 6
pilota_programs::games::zrf::port::Port::bytes	5aa985c8	787 776 11 776 0 776 0 0 0
pilota_programs::games::zrf::read::expander::Reader::argument	eaaa0b0f	1089 0 1089 0 1483 0 0 1089 394 0 1089
pilota_programs::games::zrf::read::expander::Reader::enter	10ca41fd	2058 2058 0
pilota_programs::games::zrf::read::expander::Reader::intern	4e163a20	881 0 881 0 881 0 881
pilota_programs::games::zrf::read::expander::Reader::is_plain	1d4470c8	3109 2330 779 779 0 0 779 146 2184 58 88 1991 281 5 276
pilota_programs::games::zrf::read::expander::Reader::item	61638b3f	2582 2582 0
pilota_programs::games::zrf::read::expander::Reader::leave	25c866b6	2022 0 2022 0 0
pilota_programs::games::zrf::read::expander::Reader::next	412c4010	7679 0 7679 1890 6351 281 1609 34 6317 3242 3109 2828 281 0 562
pilota_programs::games::zrf::read::expander::Reader::next_list	f1895048	1267 1023 244
pilota_programs::games::zrf::read::expander::Reader::paste	4f32cddc	1710 4 1706 1710 0 0 1710 1405 305 1405 0 3962 1116 289 3673 289 0 3673 1405 0 305 0 0
pilota_programs::games::zrf::read::expander::Reader::push	453dad2f	2339 0 2339
pilota_programs::games::zrf::read::expander::Reader::resolve	339d9628	925 512 413 0 784 272 512 289 636
pilota_programs::games::zrf::read::forms::<impl pilota_programs::games::zrf::read::expander::Reader>::open	5506b866	11 11 0 0 11 11 1650 11 154 0 11 19 3706 19 0 11 900 900 1858 56 0 0 0 11 0 11 0 900 0 900 53 0 847 0 53 53 0 0 0 0 0 0 1858 139 1719 0 139 92 47 92 0 92 0 34 22 0 34 14 4 16 0 14 0 4 2892 19 2836 56 2836 0 0 2836 75 0 56 19 0 56 0 3714 0 0 0 11 0 11 0 11 11 11 4 11 0 0 0 0 11 0 11
pilota_programs::games::zrf::read::input::Input::advance	e3e5df84	9764 9296 468 9253 43
pilota_programs::games::zrf::read::input::Input::decode	ce6143ad	511 33 478 0 511 0 511 11 500 0 500 500 0 11 468 0 32 0 468 0 468 468 0 0 0 0 0 0 0 0 0 32 32 0
pilota_programs::games::zrf::read::scanner::Scanner::advance	453dad2f	3343 468 2875
pilota_programs::games::zrf::read::scanner::Scanner::next	326b6d61	3725 11 0 900 900 56 0 1858 1452 2322 1288 1034 0 0 570 0 464 0 1916 332 1584 0 1584 0 1584
pilota_programs::games::zrf::read::scanner::Scanner::run_from	d5892851	1975 0 1975 0 1975 2 1973 1957 9377 0 9377 16 9361
pilota_programs::games::zrf::read::scanner::Scanner::skip_blanks	42db189d	3725 1865 451 55 3725 714 1865 55 0 4
pilota_programs::games::zrf::read::scanner::Scanner::string_character	ba5aca6a	2892 56 0 2836 2836 0
pilota_programs::games::zrf::read::store::Store::field	00000000	5547
pilota_programs::games::zrf::read::store::Store::intern	ed97f764	2647 0 281 1244 1122 449 2198 1814 692 1769 7470 7425 45 429 308
pilota_programs::games::zrf::read::store::Store::length	f1895048	1405 1339 66
pilota_programs::games::zrf::read::store::Store::link_symbol	61638b3f	2539 0 2539
pilota_programs::games::zrf::read::store::Store::meaning	fc287acd	1607 30 0 1577 14 1593
pilota_programs::games::zrf::read::store::Store::new_symbol	a97f65dd	2595 0 2595 0 2595 2595 18165
pilota_programs::games::zrf::read::store::Store::push_token	61638b3f	3725 0 3725
pilota_programs::games::zrf::read::store::Store::set_token	00000000	4625
pilota_programs::games::zrf::read::store::Store::token	00000000	6789
