Pilota profile 1
pilota::base::decode::stream::Decoder::unit	9ca127c7	247 242 5 237 5 5 232 5 0 5 0 0 0 0 0 5 0 5 5 0 0 0
pilota::base::parse::keyword	b12c89a0	56 41 480 15 465
pilota::base::parse::same	e2d051dd	521 99 422 41 313 255 58
pilota::base::parse::take	75d6e03d	521 0 521 499 2168 22 2146
pilota::base::parse::trim	83022b17	410 165 245 121 245 0 121 165 245 0 245
pilota::base::parse::word	124f412d	172 71 101 93 261 8 253
pilota::base::text::TextBuf::push	637526e8	596 596 0
pilota::dos::clock::ticks	ca3d5708	1911 1911 1 0 1911
pilota::dos::reader::Bytes::next	7c72fa38	247 237 10 0 10 10 0 5 242 242 0
pilota_programs::games::checksum::Checksum::add	312884c3	28 0 28 28 6680 27 1
pilota_programs::games::connect4::board::Board::find_threats	a74660a9	13873 12213 1660 8 1652 10836 3037 12814 1059 12490 1383
pilota_programs::games::connect4::board::Board::note_holes	bef6bcbe	5479 2285 3194 3194 0 1878 3194 11 3183 2949 2530 2949 0 1731 2949 37 2912
pilota_programs::games::connect4::board::Board::play	35f9e450	9981 7013 2968 2968 569
pilota_programs::games::connect4::board::Board::reset	93972a4f	17 3 14 28 3 9 8 9 0 8 12280 8 1784 8 0 62 0 468 936 62 406 8 54 8 0 992 3968 8 984 2096 1872 954 918 918 2754
pilota_programs::games::connect4::board::Board::undo	35f9e450	9940 6975 2965 2965 567
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::evaluate	d5340f7a	2620 2620 20960 4 2616 3 2613 0 2613 13 2603 0 2603 0 2603 20907 53 16 37 37 0 37 16 16 0 46 7 4 3 3 0
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::rate	4776aa3d	3892 3630 262 827 3383 2209 1174 3630 580
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::branch	763395d5	4262 0 4262 1063 3199 1063 0 345 718 50 295 9 41 0 9 104 191 163 28 0 28 95 623 428 195 15 180 0 457 2875 781 0 781 0 781 0 816 35 781 781 0 5109 4475 1045 3430 1776 1654 1165 8419 1510 6909 10876 21394 6909 25361 19 8400 5928 2472 0 3637
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::generate	49747d21	3430 3430 0 629 26811 25141 1670 24529 612 23953 576 23723 230 22919 804 6023 20788 1492 4531 3430 24010
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::search	e9083d94	9902 9285 617 9708 78868 2449 7259 0 7259 0 9708 9708 0 0 9708 1449 8259 0 8259 1377 6882 4262 2620 73419 5449 4570 879 2660 2789 146 2643 48 2595 0 194
pilota_programs::games::connect4::standard::book::Book::skip_children	3e323ef2	48 0 48 1333 1 0 1334 1286 48 1286 0
pilota_programs::games::connect4::standard::book::Book::word	7b842083	199 198 1 199 0
pilota_programs::games::connect4::standard::book::Walk::drop	a3774043	379 188 191 195 184
pilota_programs::games::connect4::standard::book::Walk::visit_siblings	ff3ba931	53 116 79 195 0 139 56 139 63 202 0 202 0 63 139 187 8 48 301 15 33 0 15 147 154 192 3 154 38 48 106 53 142 0 142
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::can_stack_four	243a3be8	3725 203 3522 3522 0 155 3570 3536 34 1086 2605 2604 1 0 3690 3690 0 1054 2636 2629 7 538 3145 3123 22
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::does_yellow_get_a_line	3623d4d0	236 236 1416
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::follow_as_red	b5fa034b	7195 608 6587 440 168 483 6544 328 155 3018 3854 1932 1086 28 5758 28 0 2555 3231 1580 975 739 4072 211 528 176 4107 59 117
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::follow_as_yellow	086629e6	14002 10452 3550 15 3535 2 13 0 2 2 4 21 3529 11 10 5 6 6 0 1675 1875 1675 0 167 1508 1508 1198 152 3398 151 1 70 81 81 43 1669 1881 1644 25 1279 365 365 224 120 3430 110 10 64 46 46 7 109 3441 66 43 66 0 0 0 2611 11391 518 2093 41 477 241 236
pilota_programs::games::connect4::standard::follow_up::<impl pilota_programs::games::connect4::standard::position::Position>::follow_with_odd_column	061c9195	7607 7607 0 7428 179 1740 5688 5688 1584 7428 0 1904 5524 416 5108 52 5056 52 0 38 14 14 14 450 4658 527 4547 476 51 446 30 30 15 1778 3296 46 3700 40 6 23 17 17 14 0 3746 23 5501 0 23 0 0 0 0 2239 3285 522 2763 470 52 298 172 172 125 569 2716 529 4426 444 85 372 72 72 99 72 4883 72 0 117 5335 103 14 84 19 19 1 5515 1841 269 5246 186 5132 1957 3444 0 3630 2389 3198 633 2565 153 4801 3207 2380 35 3172 1955 1217 143 1812
pilota_programs::games::connect4::standard::order::History::learn	24db1dd3	344 2408 344 697 1711
pilota_programs::games::connect4::standard::order::Moves::keep_urgent	15ec698f	1964 1556 408 1341 623 1684 280 1929 35 1597 367 1301 663 1695 269
pilota_programs::games::connect4::standard::order::Moves::rate	2a8667a3	8397 1254 7143 161 6982 234 6748 6906 237 6886 257 6532 611 3010 5387 897 4490 238 4252 5156 231 5156 231 4628 759 4042 4355 846 3509 33 3476 4335 20 3811 544 3738 617 7212 1185 12 1173 104 1069 1058 127 886 299 812 373 2252 6145 636 5509 391 5118 5792 353 5049 1096 5213 932 1434 6963 419 6544 584 5960 6577 386 5909 1054 5978 985 808 7589 151 7438 249 7189 7123 466 6750 839 6992 597
pilota_programs::games::connect4::standard::order::rate_column	f1895048	4955 3122 1833
pilota_programs::games::connect4::standard::order::rate_threats	e02c47f0	11014 11014 0 7819 4674 9278 3215 1929 7349 4568 5996 1258 3310 5536 1718 1405 4131 10200 2293 2819 7381 1479 11014 1479 0
pilota_programs::games::connect4::standard::position::Position::note_threat	4300e770	19201 19201 0 3314 15887 4755 11132 4755 0 5978 5154 5978 0 15112 4089
pilota_programs::games::connect4::standard::position::Position::play	8d30c88e	44491 3547 40944 0 3547 7569 36922 40613 3878 3810 625 3878 557 38518 5973 4252 2726 5973 1005 37820 6671 4216 3572 6671 1117
pilota_programs::games::connect4::standard::position::Position::with	a9134145	116 33 83 116 812 0 812
pilota_programs::games::connect4::standard::solver::Solver<M>::block	0687df2b	1641 505 1136 98 407 89 318 101 217 446 690 73 373 0 152 79 73 376 171 0 171 143 28 0 143 0 143 0 833 833 0 219 614 206 13 205 1 205 628 178 27 628 0 255 373 166 207
pilota_programs::games::connect4::standard::solver::Solver<M>::block	4bd95fdc	3468 425 3043 60 365 42 323 50 273 380 2663 4 376 0 4 0 4 316 114 0 114 89 25 0 89 0 89 0 2752 2752 0 653 2099 464 189 451 13 451 2301 414 37 2301 0 136 2165
pilota_programs::games::connect4::standard::solver::Solver<M>::branch	0d1c9968	12683 11896 787 2878 9805 5155 7528 6000 6683 11240 1443 3581 9102 2887 9796 1512 11171 4362 8321 1001 3361 331 670 2533 5788 1543 990 1378 165 17021 2322 6189 10832 777 5412 1276 4136 1202 2934 1520 9312 351 1169 66 880 595 285 1757 899 0 899 610 289 0 610 0 610 0 9922 9922 0 2088 7834 1663 425 1631 32 1631 8291 1442 189 8291 0 3802 4489 1657 2832 16 17005 6991 10014 9757 257 3775 6239 3775 0 0 0 0 3775 0 6239 0 0 6239 0 0 0 0 6239 0 2322 2322 0 0 0 0 2322
pilota_programs::games::connect4::standard::solver::Solver<M>::branch	96c40707	7312 6850 462 1560 5752 2664 4648 3606 3706 6011 1301 2512 4800 1896 5416 856 6456 2071 5241 253 1818 0 253 1187 4054 586 601 586 0 16146 3678 1911 14235 100 1811 38 1773 543 1230 819 13416 21 798 0 38 17 21 731 631 0 631 526 105 0 526 0 526 0 13942 13942 0 4154 9788 3519 635 3473 46 3473 10469 3135 338 10453 16 336 10117 12 16134 12512 3622 3535 87 474 3148 474 0 0 0 0 474 0 3148 0 0 3148 0 0 0 0 3148 3 3675 3678 0 0 0 0 3678
pilota_programs::games::connect4::standard::solver::Solver<M>::poll	61638b3f	1249 2 1247
pilota_programs::games::connect4::standard::solver::Solver<M>::try_following	323c9a9c	1001 6100 670 4829 1271 4829 0 2509 2320 4498 331 331 0 331 0 0 0 0 331 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::connect4::standard::solver::Solver<M>::try_following	620dd473	253 1771 253 1248 523 1248 0 1248 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::connect4::standard::solver::leaves_two_columns	440ae47e	2129 34 3122 1027 2095 131 3467 1503 1964
pilota_programs::games::search::searcher::Searcher::poll	e196db0d	620 2 618 14 604
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	1835 0 1835 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	1888 48 1840 1 1839 1839 0 4 1835
