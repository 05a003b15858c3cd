Pilota profile 1
pilota::base::decode::nearest::to_cp437	bc0c854a	13 12 1 0 12 0 0 0 0 13 436 0 436 0 0 0 0 0 0 0 0
pilota::base::decode::stream::Decoder::unit	9ca127c7	449 448 1 447 1 1 446 1 0 1 0 0 0 0 0 1 0 1 1 0 0 0
pilota::base::parse::keyword	b12c89a0	40 14 564 26 538
pilota::base::parse::same	e2d051dd	578 92 486 14 164 86 78
pilota::base::parse::take	75d6e03d	590 0 590 563 2930 27 2903
pilota::base::parse::trim	83022b17	161 10 151 68 151 0 68 10 151 0 151
pilota::base::parse::word	124f412d	72 0 72 64 562 8 554
pilota::base::text::TextBuf::as_bytes	00000000	1041
pilota::base::text::TextBuf::padded	cdf1e762	120 120 53 3 117 3 0 120 0 0 53 173 0 120 53
pilota::base::text::TextBuf::push	637526e8	2127 2127 0
pilota::dos::clock::ticks	ca3d5708	1761 1761 1 0 1761
pilota::dos::reader::Bytes::next	7c72fa38	449 444 5 0 5 5 0 1 448 448 0
pilota::dos::reader::Reader::read_line	4e298589	13 0 12 0 1 436 0 12 0 436 0 436
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::attacker	73d6ba56	39578 6895 32683 17884 14799 20114 27284 9857 10257 2230 8027 0 22826
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_avenged	c445caee	10056 6204 3852 2343 3861
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_plausible	5cd7f97d	5821 4651 1170 0 4651 3559 1092 1092 0 497 595 4052 4 4052 1945 324 271 271 0 6 265
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::learn_way	864b3ace	72 72 576 192 384
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::generate_captures	d93774c2	14412 18 14394 6243 8151 1618 12776 4615 9779 6571 7823 9754 4640 7759 6635 9845 4549 9612 4782 4702 4910 4576 5036 2847 1935 8073 4386 13032 1362
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::generate_captures_slowly	bbdc1708	18 288 144 244 188 18 170 24 146 18 414 18 0 114 30 22 8 18 126
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::is_promising	dc5101c0	9360 9348 12 8916 432 4347 4569
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_capture	7ceafe84	12179 10395 1784 1780 4
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_captures_from	a462ec40	15694 15694 0 17730 45046 1780 15950 10375 5575 15694 47082
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_along_diagonals	bd8a9014	20614 11069 9545 3792 5753 3698 2055 2055 1212 9557 11057 3596 7461 4700 2761 2761 1124 7049 13565 8694 4871 2527 2344 2344 2707 7553 13061 6526 6535 2664 3871 3871 2785
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_over_jumps	00000000	11184
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_straight	bd8a9014	30706 19931 10775 7002 3773 1417 2356 2356 3050 13264 17442 5610 11832 4707 7125 7125 6277 13775 16931 6234 10697 3283 7414 7414 5721 18299 12407 7296 5111 2209 2902 2902 5693
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::reply	e469dbe3	17891 714 17177 14441 2736 5882 8559 1926 3956 939 987 2519 2424 2424 0
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::force	00000000	4770
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::judge_ending	15c49231	2385 0 2385 2359 26 0 26 0 0 2173 212 2173 0 0 212 2002 171 26 145 211 1 0 211 211 0 211 0 145 0 0 145 95 50
pilota_programs::games::chess::engine::evaluate::<impl pilota_programs::games::chess::engine::board::Board>::prepare	bee1749a	6 384 6 123 261 6 2562 6 12 6 30 768 0 0 0 0 0 0 768 3264 1344 768 3840 768 0 123 645 756 12
pilota_programs::games::chess::engine::evaluate::blend	00000000	2604
pilota_programs::games::chess::engine::evaluate::sum	3623d4d0	3387 3387 24989
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate	5e474765	2214 939 1275 0 1275 3009 7191 86 7105 74 7117 3669 3522 3522 0 1107 2415 1520 2002 149 1853 660 1193 8925 1275 1275 0 5915 4285 1275 8925 0 1275 283 1931
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate_checks	b2a0aebe	1988 10115 23251 5789 17462 1123 14781 1988 13916 1988 3976 1988 3976 2127 1849 55 1794 2844 1132 431 701
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list	00000000	25714
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_discoveries	219bc388	1123 1123 1140 1090 33 1 1089 0 1
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_en_passant	1712d1d1	283 283 566 210 356 0 210
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_evasions	69e1ef77	939 0 939 939 715
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_knight_checks	78d9e247	701 701 5608 186 5422 4 182
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_quiet	00000000	22116
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::moves_to	2dbde8ce	24905 3168 21737 3478 2692 1395 2083 310 3168
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::piece_moves	4396ed64	5225 2381 2844 628 1285 468 5048 6348 5370 8255 6348 7277 10278 1118 2381 9015 0 2844 10035 12717 9453 582 2464 10253 2844 19908
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::pop_best	6eb84bd7	9383 0 9383 706 8677 13594 89240 8677 94157
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::slot_moves_to	5f66bebe	1654 939 715 939 1878 102 1776 236 479 172 307 4 711 0 1654 0 0 0 0 0 0 0 0
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::add	f440fb87	135 69 66 135 1080 69 66 69 66 66 0 10 56 6 4 102 978 88 14
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::leaves_in_check	00000000	9252
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::make_plain	56050b1f	31566 19554 12012 8000 11554 921 10633 2183 6738 10633 15478 6161 4472 331 4141 36 295 8963 20384 8963 9909 2490 26857 2490 888 1520 970 12748 16599 11406 17941
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::survey_file	668a2522	11380 6291 5089 11379 1
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::take	f159eaaa	12748 9727 3021 3447 6280 1022 2425 8609 4139
pilota_programs::games::chess::engine::node::Node::aim	cc71e451	6774 158 6616 1144 5630 5562 68 5562 0
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::quiesce	3fe3794c	10682 7726 2956 1120 1836 6009 9562 3583 2426 1725 1858
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_capture	414ebf38	6539 6527 12 6522 5 12 0 63 6471 4720 1814 4720 0 60 1754 60 0 4780 0 335 4445 6522 12
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::improve	be865d5c	7083 23 7060 42 7018 438 6580 383 55 54 6909 4466 2497 216 2281 1682 599 383 6580
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::is_spared	ce1de0b4	22958 22958 0 22958 0 20552 45284 3793 16759 3793 0 3783 10 2406 42878
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::note_tried	00000000	1854
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::passing_suffices	bea9b716	1021 41 980 358 663 358 0 628 35 628 0 621 400
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::search	595904e8	11414 47 11367 11367 0 11367 0 10451 916 27 10424 0 10424 5126 5298 2063 3063 2928 135 2916 12 12 0 1846 1082 3026 6515 2670 356 2623 47 1502 8039 421 7618 6542 1497 1191 306 1185 6 4717 3010 2134 5593 1324 810 1021 303 400 621 5425 2214 41 2173 2173 0 1766 448 4574 1299 36 1263 1023 240 2901 1949 75 3351 2323 1028 1689 634 525 1212 2355 806 2345 10 186 2159 2153 6 1453 700 870 583 29 554 675 25 278 730 9 721 721 0 916 8625 29 8596 1942 6654 8561 35 24 11 0 8596 0 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_checks	f20d75fe	1988 848 1140 593 548 38 510 293 810
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_evasions	75c3de01	1502 1324 178 0 178 178 0 166 12 648 688 1 687 397 290
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_killers	ed15a82d	2461 388 3470 2243 1227 231 2012 1148 864 1313 1397
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_listed	f4aece7d	2214 2214 0 18886 184 9383 9503 9503 0 3181 15705 2979 202 5056 10649 4372 684 120 4252 382 15323 1446 13877
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_move	201f9872	25027 25027 0 22813 2214 0 0 1860 20953 6565 16248 6207 358 6190 10416 5609 581 22813 0 7083 15730 1897 13833
pilota_programs::games::chess::engine::searcher::Engine::report_nodes	fb1ebf86	1941 186 1755 12 1743
pilota_programs::games::chess::engine::terms::Survey::describe	5063483a	768 179 589 201 567 545 69 69 85 288 480 105 183 768 1536 0 1536 768 1408 128
pilota_programs::games::chess::engine::terms::Survey::has_beside	3623d4d0	2483 236 2247
pilota_programs::games::chess::engine::terms::Survey::look	aae4ca3e	2304 12288 10358 2304 9984
pilota_programs::games::chess::engine::terms::Survey::shelter	3623d4d0	1536 1536 3072
pilota_programs::games::chess::engine::terms::Survey::take	6b54d950	12 12 3060 24 744 69 69 606 756 12 69 699 110 589 69 69 630 2 67 2 67 756 12
pilota_programs::games::chess::engine::terms::change	00000000	896
pilota_programs::games::chess::engine::terms::is_passed	b0c07d7b	207 6 288 201 87
pilota_programs::games::chess::engine::terms::remoteness	00000000	1536
pilota_programs::games::chess::engine::terms::steps_apart	00000000	1426
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::enter	b8cf1b99	10451 10416 35 1857 8559 7202 1357 0 10416 1820 8631
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::hash_afresh	9568dc29	6 123 261 378 6
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::is_repeated	f40d4ca8	1820 1820 0 1820 0 27 3147 27 0 1793 1354
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::load	e4081db2	6 5 1 1 1544 1 254 6 378 123 261 69 54 35 34 378 6 6 0 5 1 6 36 0 6
pilota_programs::games::chess::rules::notation::find	cc061480	6 63 321 57 6 0 6 0 0 6 0 6 0 6 0 0 0 0 0 0 0 0 0 6 0 0 6 0 0 0 0 0 0 378 6 6 0 0 0 0 0
pilota_programs::games::chess::rules::notation::play	ea6bb4fb	44 12 9 23 1449 23 15 1434 7 8 7 0 1442 23 7 16 0 7 9 35 0 44
pilota_programs::games::chess::rules::pieces::apart	00000000	5161
pilota_programs::games::chess::rules::pieces::kind_of	dfb730ae	199 28 477 16 12 171 306
pilota_programs::games::chess::rules::position::Position::can_go	e196db0d	613 288 325 15 310
pilota_programs::games::chess::rules::position::Position::can_move	f796e1fc	8 12 0 4 598 8 590 8 0 0 4
pilota_programs::games::chess::rules::position::Position::end_of_line	74412fc8	603 310 770 293 477
pilota_programs::games::chess::rules::position::Position::is_attacked	85bab9f9	73 310 274 26 0 8 0 8 232 17 9 0 17 0 0 0 0 0 8 0 8 257 327 0 327 73 511
pilota_programs::games::chess::rules::position::Position::lacks_mating_material	92eba752	8 773 16 18 18 135 6 783 169 2 8 0 0 8 0 0 8 0
pilota_programs::games::chess::rules::position::Position::move_between	c9e225f1	331 103 228 2 11 108 107 2 0 2 0 0 2 1 1 1 1 2 0 1 1 0 0 1 9 2 6 3 26 82 24 2 0 8 0 0 0 0 0 0 0 0 2 6 107 0 9 98 8 1 0 8 0 1 10 88 0 88 0 0 0 0 0 0
pilota_programs::games::chess::rules::position::Position::muster	6dc9dca9	16 16 1920 0 16 16 0 1733 187 16 101 70 101 0
pilota_programs::games::chess::rules::setup::Setup::read	772b3a58	8 0 32 16 0 0 0 0 8 24 0 8 6 0 2 0 0 14 10 0 0 10 8 0 2 0 6 0 8 56 298 56 0 56 0 111 187 111 0 0 187 187 0 0 187 8 346 8 0 8 12 2 6 0 12 0 0 0 16 16 0 16 0 8 8 40 0
pilota_programs::games::chess::rules::setup::Setup::write	d7a2381c	16 374 650 428 222 428 0 428 0 128 896 1008 16 16 48 16 48 4 12
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	1654 0 1654 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	1755 95 1660 0 1660 1660 0 6 1654
