Pilota profile 1
pilota::base::decode::nearest::to_cp437	bc0c854a	12 8 4 0 8 0 0 0 0 12 319 0 319 0 0 0 0 0 0 0 0
pilota::base::decode::stream::Decoder::unit	9ca127c7	331 327 4 323 4 4 319 4 0 4 0 0 0 0 0 4 0 4 4 0 0 0
pilota::base::parse::keyword	b12c89a0	32 16 304 16 288
pilota::base::parse::same	e2d051dd	328 84 244 20 372 308 64
pilota::base::parse::take	75d6e03d	320 0 320 300 1432 20 1412
pilota::base::parse::trim	83022b17	156 16 140 72 140 0 72 16 140 0 140
pilota::base::parse::word	124f412d	64 0 64 56 539 8 531
pilota::base::text::TextBuf::as_bytes	00000000	1019
pilota::base::text::TextBuf::padded	cdf1e762	90 90 31 2 88 2 0 90 0 0 31 121 0 90 31
pilota::base::text::TextBuf::push	637526e8	2114 2114 0
pilota::dos::clock::ticks	ca3d5708	1184 1184 2 0 1184
pilota::dos::reader::Bytes::next	7c72fa38	331 323 8 0 8 8 0 4 327 327 0
pilota::dos::reader::Reader::read_line	4e298589	12 0 8 0 4 319 0 8 0 319 0 319
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::attacker	ba753442	22186 1603 20583 2725 17858 4328 0 11785 6073 13739 21170 6411 7328 1954 5374 17 11430
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::is_plausible	3df1d6b1	5268 4621 647 78 4543 2741 1802 427 1375 60 367 81 286 36 45 3633 483
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::loses_material	12385254	7587 1801 5786 4249 1537 1611 2638
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::sees	61638b3f	6124 6124 2260
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::finish_with_promotions	d0f1e6a9	51 51 0 395 13 0 408 13 395 13 395 51 357 118 647 51 714 51 0 368 40 33 7 7 0 51 357
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::generate_captures	c87cb558	9976 51 9925 5560 4365 3887 6038 2697 1190 199 5839 1153 4885 1174 4864 1587 4451 602 5436 1292 4746 1135 4903 2839 3199 1837 6898 1940 6795 1129 7606 857 7878 244 9681 221 9704 726 9199
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::list_capture_of	bb44e9fc	17053 2669 14384 2662 7 8678 5706 2694 5984 1993 3991 4687 0
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_ahead_of_pawns	00000000	9925
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_along_diagonals	11142db6	29941 14716 15225 7987 7238 3865 3373 1698 1675 1193 482 390 92 92 0 6529 8696 3564 5132 3293 1839 1147 692 682 10 10 0 4960 10265 6948 3317 1950 1367 314 1053 733 320 320 0 5066 10159 5892 4267 1681 2586 883 1703 1250 453 450 3
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_over_jumps	3623d4d0	19952 10966 8986
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_straight	11142db6	29941 6634 23307 16139 7168 4829 2339 784 1555 791 764 530 234 143 91 9539 13768 4267 9501 5241 4260 1384 2876 2499 377 363 14 8059 15248 6047 9201 4314 4887 2114 2773 2396 377 363 14 14878 8429 4973 3456 1716 1740 944 796 190 606 130 476
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::allow_for_discovery	115f401b	3856 3856 0 3856 3123 160 3696 0 160
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::generate	d46eb818	2261 1203 1058 1058 0 5238 11690 1058 15870 4 1054 64 2197
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::generate_evasions	69e1ef77	1203 0 1203 1203 475
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::leaps	36af94dc	3097 13173 11603 12112 1061 166 11437 5129 6308 3097 21679
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::list_capture	901029f1	2482 486 1996 486 204 352 134
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::moves_of	cdd333b9	12893 3856 9037 6793 6100 150 6643 119 6674 2194 4599 4599 0 32 4567 3156 1411 2085 2514 265 2249 58 2191 1531 660 836 2261 3003 1432 1571 2136 867
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::moves_to	fdde5bf0	1678 1678 0 2548 22622 1133 1415 306 827 1678 23492
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::offer_closely	78644fee	14172 1761 12411 1761 742 537 1224 768 12867
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::slides	b68d0890	3568 6683 7589 1505 13795 9763 4032 7589 7711 12851 1421 3568 10704
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::add	92fb521e	579 272 307 293 14 0 293
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::as_owner	99ec81d0	579 295 284 293 286 62 224 34 28 295 284
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::count_pawn	97ebe2b1	12822 2384 10438 3872 6566
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::define	3623d4d0	593 307 286
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::make	c7a282f4	21243 21229 14 3334 17895 907 16988 1021 3220 8365 8623 8365 9548 447 7918 13 434 2477 17718 1694 783 6284 12217 6284 4093 246 6038 0 246 6059 14136 12274 7921
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::note_pawn_move	422fcfeb	6059 35 6024 4786 1273 873 400
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::take	68e70080	12288 2943 9345 3532 5813 1113 2419
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::unmake	fbffd7aa	20209 20195 14 12274 7921 2929 9345 4786 7488
pilota_programs::games::chess::board::pieces::kind_of	dfb730ae	231 16 519 16 0 215 304
pilota_programs::games::chess::board::position::Board::piece_at	00000000	1056
pilota_programs::games::chess::board::position::Board::remember	ba4b7567	6133 251 5882 251 0 0 0 2020 4113 5 4790 5 0 2020 2775
pilota_programs::games::chess::board::setup::<impl pilota_programs::games::chess::board::position::Board>::load	0061b1d2	16 12 4 192 32 4 28 4 16 4 16 4 1016 768 6880 32 7616 0 7616 4 28 4 8188 462 562 238 224 238 0 1016 2872 0 1016 300 2572 462 854 0 3426 1008 16 0 16 0 16 16 64 0 16 0 0 0 0 32 32 32 0 32 0
pilota_programs::games::chess::board::setup::<impl pilota_programs::games::chess::board::position::Board>::store	3623d4d0	8 8 1016
pilota_programs::games::chess::board::setup::Setup::read	772b3a58	8 0 32 16 0 0 0 0 8 24 0 8 7 0 1 0 0 12 12 0 0 12 8 0 4 0 4 0 8 56 323 56 0 56 0 92 231 92 0 0 231 231 0 0 231 8 371 8 0 16 24 4 12 0 24 0 0 0 16 16 0 16 0 8 8 40 0
pilota_programs::games::chess::board::setup::Setup::write	d7a2381c	20 462 818 602 216 602 0 602 0 160 1120 1260 20 32 48 20 60 8 12
pilota_programs::games::chess::engine::Engine::report_nodes	f1895048	1180 8 1172
pilota_programs::games::chess::engine::evaluate::prepare	e7c3589c	4 4 8 25 103 4 124 512 2560 512 2560 504 8
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::Engine>::pop_capture	68fcd922	13102 8139 4963 1934 8079 8014 65 5325 2689 2429 2896 1874 2554
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::Engine>::quiesce	79526c46	9469 7387 2082 23 7364 4228 3136 1238 2990 687 551 3113 2815 6304 3165 6304 0 7523 0 7523 0 7520 3 548 6972 6972 0 6972 0 5224 1748 4206 3314 2466 1743 891 852 1219 2990 1219 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::add_history	c10a0a36	425 421 4 421 6583
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::bring_best_to_top	9c446580	6893 0 6893 0 6893 8754 60872 6893 62733
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::improve	de77781e	3908 3872 36 817 3091 155 662 423 239 639 23
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::passing_suffices	179259a4	456 456 0 0 456 245 211
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::score_move	9a6bfe47	13764 13764 0 13764 0 13650 114 11974 1676 8572 3402 3399 3 0 3 91 1699 4418 4245
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::search	21758a91	6143 549 5594 4439 1155 6143 0 6143 0 6117 26 5 6112 0 6112 0 0 0 6112 2541 3571 4 2537 9 2528 2388 153 787 1601 802 799 858 728 378 480 3533 64 187 3346 78 109 211 245 3824 1301 1073 228 1203 2849 2803 46 2791 12 2449 342 2432 17 342 0 288 54 2720 0 2720 0 2669 51 2111 738 0 2111 885 1226 265 620 158 107 1906 216 750 2099 2330 0 104 2226 1487 739 660 183 612 231 851 511 282 569 34 535 1376 873 707 166 1376 707 1333 43 43 0 34 5302 7 5295 43 5252 0 5302 0 0 0 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_early	9298e2c3	2721 2695 26 2695 0 2139 556 1882 257 0 257 864 1275 76 788 7 781
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_listed	3aa22e78	2249 425 1824 370 55 2037 157 1160 877 2227 22 6893 5470 1914 10449 62 1852 14 1838 18 1820 0 1820 1344 476 226 1118 1385 9064 1385 0 104 8960 123 8837 101 8736 0 8736 1511 7225 365 1146 785 361 759 26 619 140 2466 551 857 8489 819 7670
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_move	da29d68d	13654 12623 1031 5321 7302 5289 32 1985 3304 1985 0 27 1958 33 1925 7582 5041 5694 1888 2556 3138 2529 27 8279 4344 8169 110 4759 7864 31 12592 5639 6953 3908 1731
pilota_programs::games::chess::engine::terms::Survey::describe	9cc2abda	512 47 465 41 424 231 281 231 1155 171 341 171 855 88 424 88 440 3 85 3 15 440 72 72 360 440 72 72 360 149 363 512 1024 512 1024 0 1024 48 976
pilota_programs::games::chess::engine::terms::Survey::enemies_ahead	7292c843	622 332 290
pilota_programs::games::chess::engine::terms::Survey::new	a348ffab	8 8 16 110 1298 110 1188 0 110 1392 16
pilota_programs::games::chess::engine::terms::Survey::pawns_abreast	00000000	1040
pilota_programs::games::chess::engine::terms::distance	00000000	1024
pilota_programs::games::chess::engine::terms::scope	dd94c6b2	1024 736 3360 1782 6090 1578 4512 1024 3072
pilota_programs::games::chess::notation::write_san	73939be0	25 0 25 0 0 2 23 0 25 25 0 25 375 25 350 11 14 11 0 0 11 0 0 25 364 14 11 0 11 25 75 25 0 0 0 0 25 13 62
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	1038 0 1038 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	1180 137 1043 1 1042 1042 0 4 1038
