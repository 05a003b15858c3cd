Pilota profile 1
pilota::base::decode::stream::Decoder::unit	9ca127c7	532 530 2 528 2 2 526 2 0 2 0 0 0 0 0 2 0 2 2 0 0 0
pilota::base::parse::keyword	b12c89a0	90 38 1040 52 988
pilota::base::parse::same	e2d051dd	1094 226 868 42 391 207 184
pilota::base::parse::take	75d6e03d	1078 0 1078 1020 4714 58 4656
pilota::base::parse::trim	83022b17	360 55 305 135 305 0 135 55 309 4 305
pilota::base::parse::word	124f412d	162 16 146 127 1063 19 1044
pilota::base::text::TextBuf::add_bytes	545b4e8a	1185 0 1185
pilota::base::text::TextBuf::as_bytes	00000000	4298
pilota::base::text::TextBuf::push	637526e8	3788 3788 0
pilota::dos::clock::ticks	ca3d5708	6445 6445 0 0 6445
pilota::dos::reader::Bytes::next	7c72fa38	532 525 7 0 7 7 0 2 530 530 0
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::attacker	a17f431e	39620 7667 31953 19515 12438 22765 27430 11369 11396 3250 8146 0 20584
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_avenged	c445caee	10760 6849 3911 2654 4195
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_plausible	5cd7f97d	3813 3236 577 0 3236 2445 791 791 0 526 265 2963 8 2963 784 248 17 17 0 0 17
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_prey	38b20e0e	5238 5238 2605 2682 2556 915 1767
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::learn_way	864b3ace	144 144 1152 384 768
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::threatened	af0a89a3	10517 5238 62709 1359 3879 57430 9158
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::generate_captures	d93774c2	11194 2 11192 4761 6431 1513 9679 3521 7671 5379 5813 7545 3647 6256 4936 7772 3420 7214 3978 3268 3946 3642 3572 2385 1593 5987 3612 10294 898
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::is_promising	dc5101c0	8538 8538 0 8229 309 4224 4005
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_capture	7ceafe84	10315 8922 1393 1393 0
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_captures_from	a462ec40	12028 12028 0 14121 33991 1393 12728 8918 3810 12028 36084
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_ahead_of_pawns	00000000	22384
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_along_diagonals	f53cdc38	15891 8309 7582 3608 3974 3974 3781 7496 8395 3129 5266 5266 2536 5109 10782 7090 3692 3692 3516 5568 10323 5596 4727 4727 4497
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_over_jumps	00000000	8356
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_straight	f53cdc38	23781 15470 8311 5583 2728 2728 3933 10019 13762 4068 9694 9694 8517 9272 14509 5149 9360 9360 9243 14510 9271 5280 3991 3991 3669
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::reply	e469dbe3	15483 911 14572 12261 2311 6652 5609 2413 4239 1098 1315 2628 2926 2926 0
pilota_programs::games::chess::engine::deepening::<impl pilota_programs::games::chess::engine::searcher::Engine>::expected_line	679c29ea	6 6 54 710 4 51 659 4 51 0 51 46 5 2 49 51 9 6 54
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::force	00000000	5530
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::judge_ending	50e5bf9a	2765 0 2765 2727 38 38 0 38 0 2426 301 2424 2 0 301 2241 183 0 183 302 1 0 302 302 0 301 1 96 88
pilota_programs::games::chess::engine::evaluate::<impl pilota_programs::games::chess::engine::board::Board>::prepare	476104be	6 261 123 6 378 6 12 768 0 0 0 0 0 0 768 768 3840 756 12 12 60
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate	5e474765	2311 914 1397 0 1397 3291 7885 109 7776 113 7772 3716 4169 4169 0 2426 1743 1854 2315 209 2106 1500 606 9779 1397 1397 0 6125 5051 1397 9779 0 1397 197 2114
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate_checks	b2a0aebe	3274 15835 32882 10357 22525 1460 24732 3274 22918 3274 6548 3274 6548 4118 2430 41 2389 4312 2236 892 1344
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list	00000000	100529
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_discoveries	219bc388	1460 1460 1558 1400 60 2 1398 0 2
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_evasions	69e1ef77	914 0 914 914 705
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_knight_checks	78d9e247	1344 1344 10752 501 10251 0 501
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_quiet	00000000	19430
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::moves_to	2dbde8ce	34501 5044 29457 5470 4785 1886 3584 426 5044
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::piece_moves	4396ed64	6315 3165 3150 824 1606 735 6674 8926 10507 7540 8926 9121 14028 1572 3165 12435 0 3150 11275 13925 10610 665 4384 9541 3150 22050
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::raise_best	6eb84bd7	72052 0 72052 4790 67262 67595 495812 67262 496145
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::slot_moves_to	5f66bebe	1619 914 705 914 1828 176 1652 163 542 170 372 3 702 0 1619 0 0 0 0 0 0 0 0
pilota_programs::games::chess::engine::hunt::Hunt::attack	1458826e	4769 2 4767 4769 9538 4764 5 1 4 4769 0 3695 61514 6 61508 60408 1100 0 1100 1096 4 61275 233 60440 835
pilota_programs::games::chess::engine::hunt::Hunt::defend	b298fa6b	61508 61508 430556 59940 1568 7 59933 0 7 55970 3963 55958 12 55958 6083 3975 0 43 4929 4929 14281 189 4783 83 4700 83 249 83 83 0 83 19 4764 997 3786
pilota_programs::games::chess::engine::hunt::Hunt::flee	509fa521	61508 4868 118539 1320 117219 9181 108038 108038 0 14280 93758 8775 84983 8775 7578 8394 381 1568 83796 83796 0 28724 55072
pilota_programs::games::chess::engine::hunt::Hunt::generate	c53cd703	14307 0 14307 95380 19076 51742 80897 54790 26107 4868 21239 37259 43638 14307 100149
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::add	f440fb87	127 69 58 127 1016 69 58 69 58 58 0 11 47 7 4 96 920 82 14
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::leaves_in_check	00000000	9209
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::make_plain	56050b1f	29845 17874 11971 7111 10763 1824 8939 1724 7211 8939 12399 4607 4332 274 4058 29 245 10072 18020 10072 11880 3680 24412 3680 977 2831 849 13526 14566 10751 17341
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::survey_file	668a2522	13177 7681 5496 13175 2
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::take	f159eaaa	13526 9576 3950 3361 6215 864 2497 8947 4579
pilota_programs::games::chess::engine::node::Node::aim	cc71e451	8447 144 8303 1271 7176 7148 28 7148 0
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::quiesce	3fe3794c	8111 5797 2314 1265 1049 5088 6846 3187 1901 1673 1514
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_capture	414ebf38	5501 5501 0 5501 0 0 0 31 5470 4505 996 4505 0 130 866 130 0 4635 0 464 4171 5501 0
pilota_programs::games::chess::engine::scales::Scales::mix	d794231e	6 0 36 0 2568 0 2568 294 2274 36 258 6 30
pilota_programs::games::chess::engine::scales::Scales::weigh	3623d4d0	768 768 18432
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::improve	437af685	5867 29 5838 49 5789 498 5291 412 86 55 5648 4209 1494 321 1173 412 5291
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::is_spared	ce1de0b4	21041 21041 0 21041 0 18456 38761 4143 14313 4143 0 4123 20 2585 36176
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::note_tried	00000000	2141
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::passing_suffices	a484da8d	867 25 842 849 18 0 849 460 407
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::search	ccbe516c	10313 49 10264 10264 0 10264 0 8614 1650 36 8578 0 8578 4426 4152 2920 1506 1286 220 1285 1 1 0 809 477 5091 4377 4690 401 4687 3 458 9010 6768 2700 6192 576 362 214 350 12 3782 2760 6192 350 1947 4245 1718 229 274 1444 867 577 407 460 6887 2174 43 2131 2131 0 1689 485 2387 4985 4132 3240 65 3175 2114 1061 3651 1607 3651 0 137 3514 3508 6 4348 910 2512 1836 83 3450 2145 1305 708 1437 1021 1804 1974 1666 348 1626 76 272 216 1682 1080 602 195 885 290 595 26 3248 2589 1569 927 1662 240 687 687 1569 1569 0 1650 7818 35 7783 3323 4460 7752 31 23 8 0 7783 0 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_checks	097354d3	3274 2058 1216 624 1434 1540 1734 196 1836 26 1810 492 1514
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_listed	4558f2ac	2604 17929 2105 10544 7385 3986 13943 5981 7962 415 5566 5493 73 499 13444
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_move	4693f9c8	24293 0 24293 0 0 22540 1753 2251 20289 2368 20172 13608 6564 10517 3091 1359 9158 3517 5641 0 3517 2193 1324 910 414 0 22540 5867 16673 0 16673 3779 12894 4361 8533 8533 0 2257 6276 1870 14803
pilota_programs::games::chess::engine::searcher::Engine::report_nodes	fb1ebf86	1918 269 1649 12 1637
pilota_programs::games::chess::engine::terms::Survey::describe	cef91308	768 179 589 435 333 23 310 201 109 545 69 69 85 288 480 105 183 768 1536 0 1536 768 1408 128
pilota_programs::games::chess::engine::terms::Survey::has_beside	3623d4d0	2483 236 2247
pilota_programs::games::chess::engine::terms::Survey::look	aae4ca3e	2304 12288 10358 2304 9984
pilota_programs::games::chess::engine::terms::Survey::shelter	3623d4d0	780 780 1560
pilota_programs::games::chess::engine::terms::Survey::take	6b54d950	12 12 3060 24 744 69 69 606 756 12 69 699 110 589 69 69 630 2 67 2 67 756 12
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::enter	b8cf1b99	8665 8647 18 3807 4840 4212 628 0 8647 1514 7151
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::is_repeated	f40d4ca8	1514 1514 0 1514 0 39 2942 39 0 1475 1467
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::load	d36eb3ba	7 5 2 2 3088 2 508 7 441 127 321 69 58 35 34 441 7 6 1 5 1 0 7
pilota_programs::games::chess::mating::<impl pilota_programs::games::chess::game::Chess>::hunt_king	41a0c8a4	1 0 1 1 19 0 1 0 1 1 0 1 3839 1 0 1 0 1 0 1 0 0 0
pilota_programs::games::chess::pgn::lexer::Lexer::next	cc332c83	312 0 708 0 0 396 312 0 396 0 396 104 292 4 0 288 0 4 0 0 312 0 0 0 0 4 308 0 0 0 16 0 0 0 292 0 0 0 16 0 0 0 0 4 288 292 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::pgn::read::read_game	01c4b072	4 4 0 4 0 4 0 0 4 16 0 0 0 0 0 292 0 0 0 16 4 12 4 0 4 0 0 0 4 32 0 32 0 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 292 0 0 96 0 192 0 4 0 0 0 0 0 0 192 0 192 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4 0 0 0 0 0 0 0 0 0 0 0 308 0 0 0 0 0 0 0 0 0 0 0 292 16 4 304 0 4 0 4 0 4 0 0
pilota_programs::games::chess::pgn::source::Source::peek	5b400d65	2408 2384 24 24 8 0 8
pilota_programs::games::chess::pgn::source::Source::take_until	37b55e4f	320 0 320 320 0 0 320 0 320 320 684 0 684 0 320 320 0
pilota_programs::games::chess::pgn::words::first_part	dda1a0a7	396 0 396 0 396 0 396 108 288 0 288 0 0 192 204 60 144 0 60 0 0 0 0 0 192 184 408 392 16 0 0 8 0 0 0 0 8 184 392 0 8 192 0 184 8 8 0 8 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 108 0 96 4 0 0 0 0 96 0 8 0 0 0 96 0 0 0 0 0 0 96 0 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 96 8 96 0 96 0 96 0 96 0 0 0 0 8 8 0
pilota_programs::games::chess::pgn::words::to_ascii	6374dd33	296 296 860 860 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::notation::find	e132ce71	193 192 1 193 0 424 257 193 64 193 0 193 0 0 0 0 0 0 0 0 0 193 0 0 193 0 0 488 193 193 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::notation::read_move	d77a6234	193 0 193 186 402 338 64 0 64 524 0 193 395 193 0 0 193 0 0 188 5 8 196 8 0 16 180 0 185 8 177 185 0 185 0 0 185 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::pieces::apart	00000000	4267
pilota_programs::games::chess::rules::position::Position::can_go	e196db0d	817 346 471 37 434
pilota_programs::games::chess::rules::position::Position::is_attacked	903f8ed2	431 1719 3197 1719 1478 78 1641 48 0 20 0 8 2 38 10 0 38 0 0 0 0 10 10 0 8 1900 1528 21 1507 0 21 421 3007
pilota_programs::games::chess::rules::position::Position::lacks_mating_material	92eba752	15 1473 30 31 31 235 11 1492 293 4 15 0 1 14 0 1 15 0
pilota_programs::games::chess::rules::position::Position::move_between	c9e225f1	734 165 569 69 81 31 388 69 0 69 0 0 69 16 53 45 24 69 0 52 17 0 0 17 77 4 32 45 8 23 0 8 8 8 8 0 8 0 8 0 0 8 0 8 388 0 66 322 50 16 0 50 8 8 81 241 4 237 0 4 0 0 0 4
pilota_programs::games::chess::rules::position::Position::muster	6dc9dca9	30 30 3600 0 30 30 0 3217 383 30 197 156 197 0
pilota_programs::games::chess::rules::position::Position::play	8fb5abe1	328 312 16 328 0 0 0 104 224 84 20 94 234
pilota_programs::games::chess::rules::setup::Setup::read	772b3a58	15 4 57 29 0 0 4 0 15 42 0 15 13 0 2 0 0 20 22 0 0 22 15 0 8 0 6 0 15 105 527 105 0 105 0 144 383 144 0 0 383 383 0 0 383 15 617 15 0 32 48 8 24 0 48 0 0 0 28 28 0 28 0 14 14 75 1
pilota_programs::games::chess::rules::setup::Setup::seek	7292c843	1174 0 1174
pilota_programs::games::chess::rules::setup::Setup::write	d7a2381c	30 766 1154 866 288 866 0 866 0 240 1680 1890 30 64 56 30 90 16 14
pilota_programs::games::chess::sheet::tree::Tree::get	3623d4d0	1136 0 1136
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	4269 0 4269 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	6418 2142 4276 0 4276 4276 0 7 4269
