Pilota profile 1
pilota::base::decode::stream::Decoder::unit	9ca127c7	562 560 2 558 2 2 556 2 0 2 0 0 0 0 0 2 0 2 2 0 0 0
pilota::base::parse::keyword	b12c89a0	120 53 1319 67 1252
pilota::base::parse::number	a554180a	196 0 196 189 303 0 303 7 296 0 296
pilota::base::parse::same	e2d051dd	1400 310 1090 60 532 282 250
pilota::base::parse::take	75d6e03d	1372 0 1372 1296 5890 76 5814
pilota::base::parse::trim	83022b17	471 79 392 171 392 0 171 79 399 7 392
pilota::base::parse::word	124f412d	213 25 188 163 1327 25 1302
pilota::base::text::TextBuf::add_bytes	545b4e8a	2061 0 2061
pilota::base::text::TextBuf::as_bytes	00000000	6554
pilota::base::text::TextBuf::clear	00000000	2425
pilota::base::text::TextBuf::push	637526e8	4697 4697 0
pilota::dos::clock::ticks	ca3d5708	6441 6441 1 0 6441
pilota::dos::reader::Bytes::next	7c72fa38	562 555 7 0 7 7 0 2 560 560 0
pilota::dos::reader::Reader::read_line	4e298589	23 0 21 0 2 539 0 21 0 539 0 539
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::attacker	a17f431e	39652 7667 31985 19513 12472 22750 27557 11380 11370 3237 8133 0 20605
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_avenged	c445caee	10789 6859 3930 2661 4198
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_plausible	5cd7f97d	3803 3224 579 0 3224 2436 788 788 0 524 264 2952 8 2952 778 247 17 17 0 0 17
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_prey	38b20e0e	5229 5229 2609 2678 2551 915 1763
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::learn_way	864b3ace	144 144 1152 384 768
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::threatened	af0a89a3	10499 5229 62604 1356 3873 57334 9143
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::generate_captures	d93774c2	11217 2 11215 4782 6433 1512 9703 3535 7680 5391 5824 7570 3645 6249 4966 7802 3413 7228 3987 3270 3958 3642 3586 2401 1586 6014 3615 10303 912
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::is_promising	dc5101c0	8558 8558 0 8248 310 4239 4009
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_capture	7ceafe84	10350 8958 1392 1392 0
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_captures_from	a462ec40	12071 12071 0 14168 34116 1392 12776 8954 3822 12071 36213
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_ahead_of_pawns	00000000	22430
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_along_diagonals	f53cdc38	15902 8307 7595 3610 3985 3985 3790 7485 8417 3135 5282 5282 2543 5095 10807 7088 3719 3719 3524 5575 10327 5606 4721 4721 4485
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_over_jumps	00000000	8379
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_straight	f53cdc38	23816 15500 8316 5579 2737 2737 3952 10028 13788 4067 9721 9721 8571 9294 14522 5150 9372 9372 9267 14504 9312 5305 4007 4007 3682
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::reply	e469dbe3	15500 908 14592 12289 2303 6653 5636 2414 4239 1098 1316 2628 2927 2927 0
pilota_programs::games::chess::engine::deepening::<impl pilota_programs::games::chess::engine::searcher::Engine>::expected_line	679c29ea	6 6 54 725 4 50 675 4 50 0 50 45 5 2 48 50 10 6 54
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::force	00000000	5492
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::judge_ending	50e5bf9a	2746 0 2746 2708 38 38 0 38 0 2410 298 2408 2 0 298 2225 183 0 183 299 1 0 299 299 0 298 1 96 88
pilota_programs::games::chess::engine::evaluate::<impl pilota_programs::games::chess::engine::board::Board>::prepare	476104be	6 261 123 6 378 6 12 768 0 0 0 0 0 0 768 768 3840 756 12 12 60
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate	5e474765	2307 907 1400 0 1400 3298 7902 109 7793 113 7789 3722 4180 4180 0 2434 1746 1860 2320 209 2111 1503 608 9800 1400 1400 0 6135 5065 1400 9800 0 1400 196 2111
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate_checks	b2a0aebe	3265 15793 32810 10327 22483 1456 24664 3265 22855 3265 6530 3265 6530 4102 2428 41 2387 4298 2232 893 1339
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list	00000000	100228
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_discoveries	219bc388	1456 1456 1551 1396 60 2 1394 0 2
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_evasions	69e1ef77	907 0 907 907 708
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_knight_checks	78d9e247	1339 1339 10712 497 10215 0 497
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_quiet	00000000	19453
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::moves_to	2dbde8ce	34425 5023 29402 5445 4767 1876 3569 422 5023
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::piece_moves	4396ed64	6324 3176 3148 826 1612 738 6697 8959 10551 7565 8959 9157 14078 1578 3176 12480 0 3148 11252 13932 10587 665 4398 9534 3148 22036
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::raise_best	6eb84bd7	71745 0 71745 4769 66976 67374 493756 66976 494154
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::slot_moves_to	5f66bebe	1615 907 708 907 1814 170 1644 165 543 170 373 3 705 0 1615 0 0 0 0 0 0 0 0
pilota_programs::games::chess::engine::hunt::Hunt::attack	1458826e	4749 2 4747 4749 9498 4744 5 1 4 4749 0 3676 61209 6 61203 60103 1100 0 1100 1096 4 60971 232 60136 835
pilota_programs::games::chess::engine::hunt::Hunt::defend	b298fa6b	61203 61203 428421 59638 1565 7 59631 0 7 55688 3943 55676 12 55676 6082 3955 0 43 4909 4909 14215 189 4763 83 4680 83 249 83 83 0 83 19 4744 997 3766
pilota_programs::games::chess::engine::hunt::Hunt::flee	509fa521	61203 4848 118057 1320 116737 9158 107579 107579 0 14240 93339 8753 84586 8753 7561 8372 381 1565 83402 83402 0 28612 54790
pilota_programs::games::chess::engine::hunt::Hunt::generate	c53cd703	14247 0 14247 94980 18996 51522 80568 54565 26003 4849 21154 37110 43458 14247 99729
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::add	f440fb87	127 69 58 127 1016 69 58 69 58 58 0 11 47 7 4 96 920 82 14
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::leaves_in_check	00000000	9186
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::make_plain	56050b1f	29835 17856 11979 7105 10751 1807 8944 1722 7190 8944 12397 4614 4330 274 4056 29 245 10037 18047 10037 11803 3671 24413 3671 980 2819 852 13529 14555 10765 17319
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::survey_file	668a2522	13180 7690 5490 13178 2
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::take	f159eaaa	13529 9570 3959 3375 6195 868 2507 8953 4576
pilota_programs::games::chess::engine::node::Node::aim	cc71e451	8433 144 8289 1270 7163 7135 28 7135 0
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::quiesce	3fe3794c	8134 5814 2320 1265 1055 5108 6869 3202 1906 1687 1515
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_capture	414ebf38	5522 5522 0 5522 0 0 0 31 5491 4524 998 4524 0 130 868 130 0 4654 0 460 4194 5522 0
pilota_programs::games::chess::engine::scales::Scales::mix	d794231e	6 0 36 0 2568 0 2568 294 2274 36 258 6 30
pilota_programs::games::chess::engine::scales::Scales::weigh	3623d4d0	768 768 18432
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::improve	437af685	5862 30 5832 49 5783 497 5286 411 86 55 5642 4204 1493 321 1172 411 5286
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::is_spared	ce1de0b4	21022 21022 0 21022 0 18445 38707 4156 14289 4156 0 4136 20 2577 36130
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::note_tried	00000000	2136
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::passing_suffices	a484da8d	864 25 839 846 18 0 846 459 405
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::search	ccbe516c	10296 49 10247 10247 0 10247 0 8597 1650 36 8561 0 8561 4407 4154 2900 1507 1287 220 1286 1 1 0 810 477 5074 4376 4673 401 4670 3 456 8994 6761 2689 6185 576 362 214 350 12 3774 2761 6185 350 1943 4242 1714 229 271 1443 864 579 405 459 6882 2163 43 2120 2120 0 1679 484 2382 4984 4131 3235 66 3169 2113 1056 3653 1600 3653 0 137 3516 3510 6 4348 905 2519 1829 82 3450 2148 1302 718 1430 1013 1801 1976 1654 350 1626 76 274 217 1683 1079 604 194 885 289 596 25 3240 2581 1564 931 1650 242 689 689 1564 1564 0 1650 7800 36 7764 3312 4452 7733 31 23 8 0 7764 0 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_checks	097354d3	3265 2053 1212 619 1434 1535 1730 195 1831 25 1806 491 1510
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_listed	4558f2ac	2603 17917 2105 10542 7375 3985 13932 5978 7954 414 5564 5491 73 498 13434
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_move	4693f9c8	24263 0 24263 0 0 22512 1751 2234 20278 2362 20150 13593 6557 10499 3094 1356 9143 3506 5637 0 3506 2192 1314 900 414 0 22512 5862 16650 0 16650 3767 12883 4364 8519 8519 0 2252 6267 1865 14785
pilota_programs::games::chess::engine::searcher::Engine::report_nodes	fb1ebf86	1913 263 1650 12 1638
pilota_programs::games::chess::engine::terms::Survey::describe	cef91308	768 179 589 435 333 23 310 201 109 545 69 69 85 288 480 105 183 768 1536 0 1536 768 1408 128
pilota_programs::games::chess::engine::terms::Survey::has_beside	3623d4d0	2483 236 2247
pilota_programs::games::chess::engine::terms::Survey::look	aae4ca3e	2304 12288 10358 2304 9984
pilota_programs::games::chess::engine::terms::Survey::shelter	3623d4d0	780 780 1560
pilota_programs::games::chess::engine::terms::Survey::take	6b54d950	12 12 3060 24 744 69 69 606 756 12 69 699 110 589 69 69 630 2 67 2 67 756 12
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::enter	b8cf1b99	8647 8629 18 3801 4828 4198 630 0 8629 1508 7139
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::is_repeated	f40d4ca8	1508 1508 0 1508 0 39 2934 39 0 1469 1465
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::load	d36eb3ba	7 5 2 2 3088 2 508 7 441 127 321 69 58 35 34 441 7 6 1 5 1 0 7
pilota_programs::games::chess::mating::<impl pilota_programs::games::chess::game::Chess>::hunt_king	41a0c8a4	1 0 1 1 19 0 1 0 1 1 0 1 3839 1 0 1 0 1 0 1 0 0 0
pilota_programs::games::chess::pgn::lexer::Lexer::next	cc332c83	546 0 1239 0 0 693 546 0 693 0 693 182 511 7 0 504 0 7 0 0 546 0 0 0 0 7 539 0 0 0 28 0 0 0 511 0 0 0 28 0 0 0 0 7 504 511 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::pgn::lexer::Lexer::skip_blanks	2ba19e67	623 42 581 7 574 560 21 14 7
pilota_programs::games::chess::pgn::read::read_game	01c4b072	7 7 0 7 0 7 0 0 7 28 0 0 0 0 0 511 0 0 0 28 7 21 7 0 7 0 0 0 7 56 0 56 0 7 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 511 0 0 168 0 336 0 7 0 0 0 0 0 0 336 0 336 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 7 0 0 0 0 0 0 0 0 0 0 0 539 0 0 0 0 0 0 0 0 0 0 0 511 28 7 532 0 7 0 7 0 7 0 0
pilota_programs::games::chess::pgn::source::Source::peek	5b400d65	4214 4172 42 42 14 0 14
pilota_programs::games::chess::pgn::source::Source::take_until	37b55e4f	560 0 560 560 0 0 560 0 560 560 1197 0 1197 0 560 560 0
pilota_programs::games::chess::pgn::words::first_part	dda1a0a7	693 0 693 0 693 0 693 189 504 0 504 0 0 336 357 105 252 0 105 0 0 0 0 0 336 322 714 686 28 0 0 14 0 0 0 0 14 322 686 0 14 336 0 322 14 14 0 14 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 189 0 168 7 0 0 0 0 168 0 14 0 0 0 168 0 0 0 0 0 0 168 0 7 0 0 0 0 0 0 0 0 0 0 0 0 0 0 168 14 168 0 168 0 168 0 168 0 0 0 0 14 14 0
pilota_programs::games::chess::pgn::words::to_ascii	6374dd33	518 518 1505 1505 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::notation::Pattern::read	b6085aca	323 323 0 203 120 0 323 0 323 0 0 323 0 323 0 287 35 1 0 35 0 0 35 0 1 0 0 1
pilota_programs::games::chess::rules::notation::find	e132ce71	337 336 1 337 0 742 449 337 112 337 0 337 0 0 0 0 0 0 0 0 0 337 0 0 337 0 0 854 337 337 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::notation::play	293757fb	336 119 14 203 203 0 203 119 7 112 0 7 119 196 0 196 0 7 98 238 14 322
pilota_programs::games::chess::rules::notation::read_move	d77a6234	337 0 337 324 702 590 112 0 112 914 0 337 689 337 0 0 337 0 0 329 8 14 343 14 0 28 315 0 323 14 309 323 0 323 0 0 323 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::pieces::Move::to	37067459	989 989 0 0 0 0 0
pilota_programs::games::chess::rules::pieces::apart	00000000	4657
pilota_programs::games::chess::rules::position::Position::can_go	e196db0d	889 352 537 49 488
pilota_programs::games::chess::rules::position::Position::is_attacked	903f8ed2	689 2727 4904 2769 2135 99 2670 63 0 26 0 8 2 53 10 0 53 0 0 0 0 16 10 0 8 3097 2383 24 2359 0 24 673 4807
pilota_programs::games::chess::rules::position::Position::is_legal	adee881b	368 322 46 308 14 259 49 245 14 133 112
pilota_programs::games::chess::rules::position::Position::lacks_mating_material	92eba752	18 1779 36 34 34 277 14 1801 341 4 18 0 1 17 0 1 18 0
pilota_programs::games::chess::rules::position::Position::move_between	c9e225f1	992 171 821 120 129 46 526 120 0 120 0 0 120 28 92 78 42 120 0 91 29 0 0 29 125 4 50 75 14 32 0 14 14 14 14 0 14 0 14 0 0 14 0 14 526 0 108 418 80 28 0 80 14 14 126 292 7 285 0 7 0 0 0 7
pilota_programs::games::chess::rules::position::Position::muster	6dc9dca9	36 36 4320 0 36 36 0 3841 479 36 245 198 245 0
pilota_programs::games::chess::rules::position::Position::play	b30c140e	571 543 28 571 0 0 0 182 389 147 35 163 408 63 100 63 0
pilota_programs::games::chess::rules::position::Position::shift	453dad2f	848 88 760
pilota_programs::games::chess::rules::setup::Setup::read	772b3a58	18 4 69 35 0 0 4 0 18 51 0 18 16 0 2 0 0 23 28 0 0 28 18 0 11 0 6 0 18 126 635 126 0 126 0 156 479 156 0 0 479 479 0 0 479 18 743 18 0 44 66 11 33 0 66 0 0 0 34 34 0 34 0 17 17 90 1
pilota_programs::games::chess::rules::setup::Setup::seek	7292c843	2053 0 2053
pilota_programs::games::chess::rules::setup::Setup::write	d7a2381c	36 958 1346 1034 312 1034 0 1034 0 288 2016 2268 36 88 56 36 108 22 14
pilota_programs::games::chess::sheet::tree::Tree::get	3623d4d0	1970 0 1970
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	4270 0 4270 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	6399 2122 4277 0 4277 4277 0 7 4270
