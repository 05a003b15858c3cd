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
pilota::dos::clock::ticks	ca3d5708	1182 1182 0 0 1182
pilota::dos::reader::Bytes::next	7c72fa38	331 323 8 0 8 8 0 4 327 327 0
pilota::dos::reader::Reader::read_line	4e298589	12 0 8 0 4 319 0 8 0 319 0 319
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::attacker	ba753442	22159 1603 20556 2725 17831 4328 0 11776 6055 13730 21153 6405 7325 1954 5371 17 11409
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::is_plausible	3df1d6b1	5260 4616 644 78 4538 2741 1797 426 1371 60 366 81 285 36 45 3629 483
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::loses_material	12385254	7581 1801 5780 4248 1532 1611 2637
pilota_programs::games::chess::board::attacks::<impl pilota_programs::games::chess::board::position::Board>::sees	61638b3f	6116 6116 2257
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::finish_with_promotions	d0f1e6a9	51 51 0 395 13 0 408 13 395 13 395 51 357 118 647 51 714 51 0 368 40 33 7 7 0 51 357
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::generate_captures	c87cb558	9967 51 9916 5557 4359 3887 6029 2697 1190 199 5830 1152 4877 1171 4858 1585 4444 602 5427 1286 4743 1133 4896 2839 3190 1837 6889 1940 6786 1129 7597 857 7869 244 9672 221 9695 726 9190
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::list_capture_of	bb44e9fc	17039 2668 14371 2661 7 8665 5706 2689 5976 1991 3985 4680 0
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_ahead_of_pawns	00000000	9916
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_along_diagonals	11142db6	29914 14690 15224 7985 7239 3866 3373 1698 1675 1193 482 390 92 92 0 6529 8695 3562 5133 3293 1840 1148 692 682 10 10 0 4961 10263 6948 3315 1949 1366 314 1052 732 320 320 0 5065 10159 5892 4267 1681 2586 883 1703 1250 453 450 3
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_over_jumps	3623d4d0	19934 10949 8985
pilota_programs::games::chess::board::captures::<impl pilota_programs::games::chess::board::position::Board>::look_straight	11142db6	29914 6618 23296 16136 7160 4828 2332 781 1551 791 760 530 230 139 91 9539 13757 4265 9492 5237 4255 1384 2871 2496 375 361 14 8060 15236 6040 9196 4310 4886 2113 2773 2396 377 363 14 14876 8420 4972 3448 1710 1738 943 795 190 605 130 475
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::allow_for_discovery	115f401b	3849 3849 0 3849 3114 160 3689 0 160
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::generate	d46eb818	2257 1201 1056 1056 0 5226 11670 1056 15840 4 1052 63 2194
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::generate_evasions	69e1ef77	1201 0 1201 1201 472
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::leaps	36af94dc	3092 13159 11577 12100 1059 166 11411 5129 6282 3092 21644
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::list_capture	901029f1	2476 485 1991 485 204 351 134
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::moves_of	cdd333b9	12871 3849 9022 6780 6091 150 6630 118 6662 2190 4590 4590 0 32 4558 3156 1402 2080 2510 265 2245 57 2188 1531 657 835 2257 2999 1431 1568 2132 867
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::moves_to	fdde5bf0	1673 1673 0 2547 22548 1133 1414 306 827 1673 23422
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::offer_closely	78644fee	14104 1756 12348 1756 742 534 1222 768 12802
pilota_programs::games::chess::board::generate::<impl pilota_programs::games::chess::board::position::Board>::slides	b68d0890	3563 6677 7575 1501 13770 9763 4007 7575 7696 12835 1417 3563 10689
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::add	92fb521e	579 272 307 293 14 0 293
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::as_owner	99ec81d0	579 295 284 293 286 62 224 34 28 295 284
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::count_pawn	97ebe2b1	12813 2385 10428 3870 6558
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::define	3623d4d0	593 307 286
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::make	c7a282f4	21214 21200 14 3323 17877 904 16973 1016 3211 8363 8610 8363 9541 447 7916 13 434 2473 17698 1691 782 6277 12203 6277 4076 245 6032 0 245 6056 14115 12267 7904
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::note_pawn_move	422fcfeb	6056 35 6021 4785 1271 872 399
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::take	68e70080	12281 2936 9345 3532 5813 1113 2419
pilota_programs::games::chess::board::moving::<impl pilota_programs::games::chess::board::position::Board>::unmake	fbffd7aa	20185 20171 14 12267 7904 2922 9345 4785 7482
pilota_programs::games::chess::board::pieces::kind_of	dfb730ae	231 16 519 16 0 215 304
pilota_programs::games::chess::board::position::Board::piece_at	00000000	1056
pilota_programs::games::chess::board::position::Board::remember	ba4b7567	6118 250 5868 250 0 0 0 2014 4104 5 4784 5 0 2014 2775
pilota_programs::games::chess::board::setup::<impl pilota_programs::games::chess::board::position::Board>::load	0061b1d2	16 12 4 192 32 4 28 4 16 4 16 4 1016 768 6880 32 7616 0 7616 4 28 4 8188 462 562 238 224 238 0 1016 2872 0 1016 300 2572 462 854 0 3426 1008 16 0 16 0 16 16 64 0 16 0 0 0 0 32 32 32 0 32 0
pilota_programs::games::chess::board::setup::<impl pilota_programs::games::chess::board::position::Board>::store	3623d4d0	8 8 1016
pilota_programs::games::chess::board::setup::Setup::read	772b3a58	8 0 32 16 0 0 0 0 8 24 0 8 7 0 1 0 0 12 12 0 0 12 8 0 4 0 4 0 8 56 323 56 0 56 0 92 231 92 0 0 231 231 0 0 231 8 371 8 0 16 24 4 12 0 24 0 0 0 16 16 0 16 0 8 8 40 0
pilota_programs::games::chess::board::setup::Setup::write	d7a2381c	20 462 818 602 216 602 0 602 0 160 1120 1260 20 32 48 20 60 8 12
pilota_programs::games::chess::engine::Engine::report_nodes	f1895048	1178 8 1170
pilota_programs::games::chess::engine::evaluate::prepare	e7c3589c	4 4 8 25 103 4 124 512 2560 512 2560 504 8
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::Engine>::pop_capture	68fcd922	13089 8133 4956 1935 8072 8007 65 5319 2688 2428 2891 1874 2554
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::Engine>::quiesce	79526c46	9465 7383 2082 23 7360 4229 3131 1238 2991 687 551 3108 2815 6303 3162 6303 0 7522 0 7522 0 7519 3 548 6971 6971 0 6971 0 5223 1748 4206 3313 2465 1744 892 852 1219 2990 1219 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::add_history	c10a0a36	421 417 4 417 6512
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::bring_best_to_top	9c446580	6873 0 6873 0 6873 8711 60589 6873 62427
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::improve	de77781e	3900 3864 36 814 3086 155 659 422 237 636 23
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::passing_suffices	179259a4	455 455 0 0 455 245 210
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::score_move	9a6bfe47	13741 13741 0 13741 0 13627 114 11954 1673 8557 3397 3394 3 0 3 91 1696 4406 4242
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::search	21758a91	6128 549 5579 4426 1153 6128 0 6128 0 6102 26 5 6097 0 6097 0 0 0 6097 2534 3563 4 2530 9 2521 2381 153 787 1594 795 799 858 728 378 480 3524 65 182 3342 77 105 210 245 3817 1301 1074 227 1201 2843 2797 46 2785 12 2446 339 2429 17 339 0 286 53 2715 0 2715 0 2664 51 2109 734 0 2109 884 1225 265 619 158 107 1901 216 749 2094 2325 0 104 2221 1485 736 657 183 609 231 847 511 281 566 33 533 1372 873 707 166 1372 707 1329 43 43 0 37 5291 7 5284 43 5241 0 5291 0 0 0 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_early	9298e2c3	2714 2688 26 2688 0 2135 553 1880 255 0 255 860 1275 75 785 7 778
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_listed	3aa22e78	2245 421 1824 368 53 2036 156 1159 877 2223 22 6873 5467 1911 10429 62 1849 14 1835 18 1817 0 1817 1342 475 225 1117 1385 9044 1385 0 103 8941 123 8818 100 8718 0 8718 1511 7207 365 1146 785 361 759 26 619 140 2463 551 857 8469 815 7654
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::Engine>::try_move	da29d68d	13626 12600 1026 5312 7288 5280 32 1980 3300 1980 0 27 1953 32 1921 7566 5034 5682 1884 2552 3130 2525 27 8265 4335 8154 111 4753 7847 35 12565 5627 6938 3900 1727
pilota_programs::games::chess::engine::terms::Survey::describe	9cc2abda	512 47 465 41 424 231 281 231 1155 171 341 171 855 88 424 88 440 3 85 3 15 440 72 72 360 440 72 72 360 149 363 512 1024 512 1024 0 1024 48 976
pilota_programs::games::chess::engine::terms::Survey::enemies_ahead	7292c843	622 332 290
pilota_programs::games::chess::engine::terms::Survey::new	a348ffab	8 8 16 110 1298 110 1188 0 110 1392 16
pilota_programs::games::chess::engine::terms::Survey::pawns_abreast	00000000	1040
pilota_programs::games::chess::engine::terms::distance	00000000	1024
pilota_programs::games::chess::engine::terms::scope	dd94c6b2	1024 736 3360 1782 6090 1578 4512 1024 3072
pilota_programs::games::chess::notation::write_san	73939be0	25 0 25 0 0 2 23 0 25 25 0 25 375 25 350 11 14 11 0 0 11 0 0 25 364 14 11 0 11 25 75 25 0 0 0 0 25 13 62
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	1035 0 1035 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	1178 137 1041 2 1039 1039 0 4 1035
