Pilota profile 1
pilota::base::parse::keyword	b12c89a0	56 41 480 15 465
pilota::base::parse::same	e2d051dd	521 99 422 41 313 255 58
pilota::base::parse::take	75d6e03d	521 0 521 499 2168 22 2146
pilota::base::parse::trim	83022b17	391 160 231 113 231 0 113 160 231 0 231
pilota::dos::clock::ticks	ca3d5708	2201 2201 1 0 2201
pilota_programs::games::checksum::Checksum::add	312884c3	28 0 28 28 6848 27 1
pilota_programs::games::connect4::board::Board::find_threats	a74660a9	18757 16365 2392 15 2377 14714 4043 17433 1324 16793 1964
pilota_programs::games::connect4::board::Board::note_holes	bef6bcbe	7331 2918 4413 4413 0 2984 4413 20 4393 3804 3527 3804 0 2446 3804 44 3760
pilota_programs::games::connect4::board::Board::play	35f9e450	13578 9518 4060 4060 787
pilota_programs::games::connect4::board::Board::reset	93972a4f	17 3 14 28 3 9 8 9 0 8 12280 8 1784 8 0 62 0 468 936 62 406 8 54 8 0 992 3968 8 984 2096 1872 954 918 918 2754
pilota_programs::games::connect4::board::Board::undo	35f9e450	13537 9480 4057 4057 785
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::evaluate	d5340f7a	3578 3578 28624 14 3564 10 3554 0 3554 75 3489 0 3489 0 3489 28401 223 86 137 137 0 136 87 87 0 199 24 14 10 10 0
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::rate	4776aa3d	5179 4871 308 1185 4498 2800 1698 4871 812
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::branch	763395d5	5951 0 5951 1632 4319 1632 0 550 1082 102 448 15 87 2 13 152 296 259 37 0 37 128 954 686 268 15 253 0 670 3965 1024 0 1027 3 1024 0 1059 35 1024 1024 0 7055 6072 1426 4646 2446 2200 1606 11521 2102 9419 14608 29300 9419 34489 19 11502 8138 3364 0 4970
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::generate	49747d21	4646 4646 0 816 36352 34138 2214 33381 757 32580 801 32324 256 31173 1151 7893 28459 1898 5995 4646 32522
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::search	e9083d94	13499 12657 842 13277 107577 3266 10011 0 10011 0 13277 13277 0 0 13277 1879 11398 0 11398 1869 9529 5951 3578 100390 7187 6073 1114 3526 3661 173 3488 49 3439 0 222
pilota_programs::games::connect4::standard::book::Book::skip_children	3e323ef2	48 0 48 1168 0 0 1168 1120 48 1120 0
pilota_programs::games::connect4::standard::book::Walk::drop	a3774043	368 187 181 185 183
pilota_programs::games::connect4::standard::book::Walk::visit_siblings	ff3ba931	53 118 75 193 0 137 56 130 63 193 0 193 0 56 137 185 8 47 299 15 32 0 15 146 153 183 10 145 38 48 97 53 140 0 140
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::can_stack_four	243a3be8	4172 203 3969 3969 0 155 4017 3983 34 1086 3052 3051 1 0 4137 4137 0 1048 3089 3082 7 542 3588 3566 22
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::does_yellow_get_a_line	3623d4d0	236 236 1416
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::follow_as_red	b5fa034b	8136 608 7528 440 168 483 7485 328 155 3962 3851 2876 1086 28 6699 28 0 2546 4181 1574 972 753 5002 221 532 188 5035 71 117
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::follow_as_yellow	086629e6	16114 10430 5684 15 5669 2 13 0 2 2 4 31 5653 11 20 5 6 6 0 3812 1872 3812 0 2304 1508 1508 1198 221 5463 151 70 70 81 81 43 1666 4018 1641 25 1276 365 365 224 339 5345 254 85 208 46 46 7 298 5386 216 82 214 2 2 2 3267 12847 964 2303 41 923 687 236
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::follow_with_odd_column	061c9195	8568 8568 0 8363 205 1740 6623 6623 1898 8363 0 1903 6460 416 6044 54 5990 52 2 38 14 14 14 450 5594 527 5483 476 51 446 30 30 15 2715 3295 54 3691 48 6 31 17 17 14 0 3745 23 6437 0 23 0 0 0 0 2230 4230 522 3708 470 52 298 172 172 125 573 3657 565 5322 447 118 375 72 72 99 76 5811 76 0 344 6040 299 45 280 19 19 1 6351 1936 269 6082 186 5972 2799 3442 0 3628 2380 4047 637 3410 156 5634 3208 3219 35 3173 1956 1217 143 1813
pilota_programs::games::connect4::standard::memory::Notebook::is_kept	3623d4d0	748 0 748
pilota_programs::games::connect4::standard::order::History::learn	24db1dd3	392 2744 392 809 1935
pilota_programs::games::connect4::standard::order::Moves::keep_urgent	15ec698f	1980 1570 410 1351 629 1688 292 1945 35 1605 375 1307 673 1704 276
pilota_programs::games::connect4::standard::order::Moves::rate	2a8667a3	9278 1451 7827 161 7666 238 7428 7427 400 7545 282 7171 656 3321 5957 897 5060 248 4812 5705 252 5688 269 5113 844 4933 4345 855 3490 33 3457 4322 23 3800 545 3745 600 7644 1634 12 1622 167 1455 1507 127 1118 516 1140 494 2821 6457 629 5828 395 5433 6092 365 5352 1105 5522 935 1455 7823 419 7404 756 6648 7386 437 6451 1372 6713 1110 993 8285 169 8116 349 7767 7756 529 7315 970 7636 649
pilota_programs::games::connect4::standard::order::rate_column	f1895048	5328 3142 2186
pilota_programs::games::connect4::standard::order::rate_threats	e02c47f0	12480 12480 0 8658 5586 10568 3676 2330 8238 4855 7059 1301 3554 6603 1757 1765 4838 11681 2563 3087 8594 1764 12480 1764 0
pilota_programs::games::connect4::standard::position::Position::note_threat	4300e770	21324 21324 0 3741 17583 5166 12417 5166 0 6756 5661 6756 0 16836 4488
pilota_programs::games::connect4::standard::position::Position::play	8d30c88e	48401 3794 44607 0 3794 7845 40556 44139 4262 4161 753 4262 652 41474 6927 4901 3300 6927 1274 41346 7055 4427 3782 7055 1154
pilota_programs::games::connect4::standard::position::Position::with	a9134145	153 48 105 153 1071 0 1071
pilota_programs::games::connect4::standard::solver::Solver<M>::block	0687df2b	1730 537 1193 99 438 106 332 101 231 446 747 73 373 0 152 79 73 376 171 0 171 143 28 0 143 0 143 0 890 890 0 234 656 221 13 220 1 220 670 193 27 670 0 261 409 166 243
pilota_programs::games::connect4::standard::solver::Solver<M>::block	4bd95fdc	3582 450 3132 60 390 42 348 50 298 383 2749 4 379 0 4 0 4 316 117 0 117 92 25 0 92 0 92 0 2841 2841 0 688 2153 498 190 486 12 486 2355 449 37 2355 0 145 2210
pilota_programs::games::connect4::standard::solver::Solver<M>::branch	0d1c9968	12883 12088 795 2933 9950 5241 7642 6208 6675 11338 1545 3719 9164 2880 10003 1510 11373 4559 8324 1158 3401 336 822 2549 5775 1559 990 1394 165 17814 2519 6343 11471 794 5549 1282 4267 1233 3034 1528 9943 351 1177 66 880 595 285 1796 899 0 899 610 289 0 610 0 610 0 10553 10552 1 2125 8427 1665 460 1633 32 1633 8920 1444 189 8920 0 4002 4918 1653 3265 19 17795 7786 10009 9745 264 3794 6215 3789 5 0 5 0 3794 4 6211 4 0 6211 0 0 0 0 6211 0 2519 2362 157 1 156 0 2518
pilota_programs::games::connect4::standard::solver::Solver<M>::branch	96c40707	7987 7479 508 1702 6285 2886 5101 4284 3703 6336 1651 2938 5049 1916 6071 1040 6947 2739 5248 705 2034 283 422 1196 4052 586 610 586 0 16550 3666 1976 14574 101 1875 38 1837 543 1294 833 13741 21 812 0 38 17 21 731 645 0 645 540 105 0 540 0 540 0 14281 14278 3 4203 10075 3550 653 3506 44 3506 10775 3168 338 10756 19 490 10266 15 16535 12512 4023 3895 128 629 3394 510 119 0 119 0 629 0 3394 0 0 3186 208 1 207 0 3393 3 3663 3666 0 0 0 0 3666
pilota_programs::games::connect4::standard::solver::Solver<M>::poll	61638b3f	1303 2 1301
pilota_programs::games::connect4::standard::solver::Solver<M>::try_following	323c9a9c	1158 7198 822 5547 1651 5547 0 2752 2795 5211 336 336 0 335 1 0 1 0 336 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::connect4::standard::solver::Solver<M>::try_following	620dd473	705 4397 422 3003 1394 3003 0 2720 283 283 0 29 254 0 254 0 283 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::connect4::standard::solver::leaves_two_columns	440ae47e	2145 34 3138 1027 2111 131 3483 1503 1980
pilota_programs::games::search::searcher::Searcher::poll	e196db0d	845 2 843 18 825
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	1998 0 1998 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	2172 169 2003 1 2002 2002 0 4 1998
