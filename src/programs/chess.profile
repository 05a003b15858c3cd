Pilota profile 1
pilota::base::decode::nearest::to_cp437	c761e7e4	12 8 4 0 8 0 0 0 0 12 319 0 319 0 0 0 0 0 0 0 0
pilota::base::decode::stream::Decoder::unit	dbc95874	331 327 4 323 4 4 319 4 0 4 0 0 0 0 0 4 0 4 4 0 0 0
pilota::base::parse::keyword	c610922e	32 16 304 16 288
pilota::base::parse::same	152a0a3c	328 84 244 20 372 308 64
pilota::base::parse::take	1f69c221	320 0 320 300 1432 20 1412
pilota::base::parse::trim	0541b015	156 16 140 72 140 0 72 16 140 0 140
pilota::base::parse::word	8362cb58	64 0 64 56 539 8 531
pilota::base::text::TextBuf::as_bytes	00000000	1019
pilota::base::text::TextBuf::padded	d9729ea3	90 90 31 2 88 2 0 90 0 0 31 121 0 90 31
pilota::base::text::TextBuf::push	1878ebdf	2114 2114 0
pilota::dos::clock::ticks	f3cd9920	1196 1196 1 0 1196
pilota::dos::reader::Bytes::next	332ddf69	331 323 8 0 8 8 0 4 327 327 0
pilota::dos::reader::Reader::read_line	e13ea512	12 0 8 0 4 319 0 8 0 319 0 319
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::attacker	a6667fe7	22296 1615 20681 2741 17940 4356 0 11829 6111 13790 21220 6431 7359 1961 5398 17 11492
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::is_plausible	f0dd7cc9	5335 4674 661 78 4596 2781 1815 433 1382 60 373 81 292 36 45 3675 488
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::loses_material	8d3775f0	7604 1809 5795 4256 1539 1612 2644
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::sees	b60ab04f	6186 6186 2286
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::finish_with_promotions	b592877c	51 51 0 395 13 0 408 13 395 13 395 51 357 118 647 51 714 51 0 368 40 33 7 7 0 51 357
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::generate_captures	77f1e685	10045 51 9994 5583 4411 3923 6071 2720 1203 199 5872 1163 4908 1173 4898 1597 4474 604 5467 1295 4776 1145 4926 2857 3214 1849 6942 1951 6840 1147 7644 861 7930 248 9746 221 9773 732 9262
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::list_capture_of	ea09e6dd	17160 2695 14465 2688 7 8718 5747 2711 6007 2002 4005 4713 0
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_ahead_of_pawns	00000000	9994
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_along_diagonals	50db9f46	30148 14789 15359 8067 7292 3903 3389 1711 1678 1195 483 391 92 92 0 6594 8765 3593 5172 3315 1857 1157 700 690 10 10 0 4999 10360 7003 3357 1961 1396 316 1080 757 323 323 0 5117 10242 5928 4314 1694 2620 899 1721 1267 454 451 3
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_over_jumps	d9b6b216	20090 11017 9073
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_straight	50db9f46	30148 6671 23477 16271 7206 4859 2347 789 1558 793 765 530 235 144 91 9610 13867 4309 9558 5285 4273 1382 2891 2513 378 364 14 8132 15345 6079 9266 4361 4905 2113 2792 2411 381 367 14 14985 8492 5007 3485 1733 1752 944 808 198 610 132 478
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::allow_for_discovery	8ae0df00	3891 3891 0 3891 3190 170 3721 0 170
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::generate	6c09cfdd	2280 1217 1063 1063 0 5277 11731 1063 15945 4 1059 64 2216
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::generate_evasions	8ee5b9ce	1217 0 1217 1217 484
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::leaps	c7965137	3118 13247 11697 12171 1076 166 11531 5152 6379 3118 21826
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::list_capture	43658c64	2509 488 2021 488 204 354 134
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::moves_of	7f7006df	12948 3891 9057 6825 6123 150 6675 119 6706 2206 4619 4619 0 32 4587 3166 1421 2100 2519 265 2254 58 2196 1534 662 838 2280 3005 1430 1575 2138 867
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::moves_to	b906303e	1701 1701 0 2591 22924 1147 1444 309 838 1701 23814
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::offer_closely	5006167c	14279 1773 12506 1773 746 545 1228 772 12962
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::slides	a6e77d76	3568 6665 7607 1517 13819 9775 4044 7607 7729 12839 1433 3568 10704
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::add	fe99fde1	579 272 307 293 14 0 293
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::as_owner	32c9826a	579 295 284 293 286 62 224 34 28 295 284
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::count_pawn	60acebf9	12924 2399 10525 3904 6621
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::define	d9b6b216	593 307 286
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::make	ae536b84	21418 21404 14 3371 18033 915 17118 1032 3254 8435 8683 8435 9559 443 7992 13 430 2497 17862 1712 785 6358 12289 6358 4105 245 6113 0 245 6101 14258 12372 7987
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::note_pawn_move	60bab120	6101 35 6066 4825 1276 876 400
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::take	91cc980f	12386 2967 9419 3560 5859 1113 2447
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::unmake	4a6d08b0	20373 20359 14 12372 7987 2953 9419 4825 7547
pilota_programs::games::chess::board::pieces::kind_of	54411645	231 16 519 16 0 215 304
pilota_programs::games::chess::board::position::Board::piece_at	00000000	1056
pilota_programs::games::chess::board::position::Board::remember	3d128c15	6195 251 5944 251 0 0 0 2042 4153 6 4820 6 0 2042 2784
pilota_programs::games::chess::board::setup::<impl pilota_programs::games::chess::board::position::Board>::load	27291718	16 12 4 192 32 4 28 4 16 4 16 4 1016 768 6880 32 7616 0 7616 4 28 4 8188 462 562 238 224 238 0 1016 2872 0 1016 300 2572 462 854 0 3426 1008 16 0 16 0 16 16 64 0 16 0 0 0 0 32 32 32 0 32 0
pilota_programs::games::chess::board::setup::<impl pilota_programs::games::chess::board::position::Board>::store	d9b6b216	8 8 1016
pilota_programs::games::chess::board::setup::Setup::read	73c6e7f9	8 0 32 16 0 0 0 0 8 24 0 8 7 0 1 0 0 12 12 0 0 12 8 0 4 0 4 0 8 56 323 56 0 56 0 92 231 92 0 0 231 231 0 0 231 8 371 8 0 16 24 4 12 0 24 0 0 0 16 16 0 16 0 8 8 40 0
pilota_programs::games::chess::board::setup::Setup::write	d9308335	20 462 818 602 216 602 0 602 0 160 1120 1260 20 32 48 20 60 8 12
pilota_programs::games::chess::engine::Engine::report_nodes	433779b9	1192 8 1184
pilota_programs::games::chess::engine::evaluate::prepare	a94d57a1	4 4 8 25 103 4 124 512 2560 512 2560 504 8
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::Engine>::pop_capture	d5c84699	13182 8191 4991 1960 8119 8054 65 5345 2709 2437 2908 1888 2574
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::Engine>::quiesce	2a848c64	9519 7419 2100 23 7396 4255 3141 1238 3017 687 551 3116 2835 6338 3181 6338 0 7565 0 7565 0 7562 3 553 7009 7009 0 7009 0 5232 1777 4241 3321 2476 1768 901 867 1227 3017 1227 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::add_history	2ca03180	428 424 4 424 6636
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::bring_best_to_top	fbfe689f	6945 0 6945 0 6945 8814 61186 6945 63055
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::improve	aeed92ff	3951 3915 36 819 3132 157 662 423 239 639 23
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::passing_suffices	2e991507	457 457 0 0 457 246 211
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::score_move	ef2b93ad	13892 13892 0 13892 0 13778 114 12084 1694 8658 3426 3422 4 0 4 91 1717 4462 4287
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::search	285ef637	6205 554 5651 4484 1167 6205 0 6205 0 6179 26 6 6173 0 6173 0 0 0 6173 2566 3607 4 2562 9 2553 2414 152 786 1628 808 820 857 749 378 479 3568 65 191 3377 79 112 211 246 3860 1320 1092 228 1217 2871 2825 46 2813 12 2468 345 2451 17 345 0 290 55 2741 0 2741 0 2689 52 2129 742 0 2129 888 1241 263 625 158 105 1925 216 754 2117 2350 0 104 2246 1504 742 661 185 613 233 854 513 283 571 33 538 1391 877 711 166 1391 711 1348 43 43 0 35 5356 7 5349 43 5306 0 5356 0 0 0 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_early	ee34a8fe	2745 2719 26 2719 0 2159 560 1901 258 0 258 865 1294 76 789 7 782
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_listed	2557b755	2268 428 1840 373 55 2056 157 1174 882 2246 22 6945 5516 1933 10528 62 1871 14 1857 18 1839 0 1839 1356 483 226 1130 1389 9139 1389 0 104 9035 123 8912 101 8811 0 8811 1518 7293 367 1151 784 367 758 26 618 140 2471 551 868 8571 827 7744
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_move	67f2eb4e	13787 12745 1042 5366 7379 5334 32 2023 3311 2023 0 27 1996 33 1963 7647 5098 5721 1926 2556 3165 2529 27 8363 4382 8253 110 4815 7930 35 12710 5701 7009 3951 1750
pilota_programs::games::chess::engine::terms::Survey::describe	90ec4831	512 47 465 41 424 231 281 231 1155 171 341 171 855 88 424 88 440 3 85 3 15 440 72 72 360 440 72 72 360 149 363 512 1024 512 1024 0 1024 48 976
pilota_programs::games::chess::engine::terms::Survey::enemies_ahead	9625a589	622 332 290
pilota_programs::games::chess::engine::terms::Survey::new	c960dc6b	8 8 16 110 1298 110 1188 0 110 1392 16
pilota_programs::games::chess::engine::terms::Survey::pawns_abreast	00000000	1040
pilota_programs::games::chess::engine::terms::distance	00000000	1024
pilota_programs::games::chess::engine::terms::scope	49c97e0f	1024 736 3360 1782 6090 1578 4512 1024 3072
pilota_programs::games::chess::notation::write_san	e4a352d4	25 0 25 0 0 2 23 0 25 25 0 25 375 25 350 11 14 11 0 0 11 0 0 25 364 14 11 0 11 25 75 25 0 0 0 0 25 13 62
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	cbaed788	1040 0 1040 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	10d263c4	1192 146 1046 2 1044 1044 0 4 1040
