Pilota profile 1
pilota::base::decode::stream::Decoder::unit	9ca127c7	532 530 2 528 2 2 526 2 0 2 0 0 0 0 0 2 0 2 2 0 0 0
pilota::base::parse::keyword	b12c89a0	90 38 1040 52 988
pilota::base::parse::same	e2d051dd	1094 226 868 42 391 207 184
pilota::base::parse::take	75d6e03d	1078 0 1078 1020 4714 58 4656
pilota::base::parse::trim	83022b17	360 55 305 135 305 0 135 55 309 4 305
pilota::base::parse::word	124f412d	162 16 146 127 1063 19 1044
pilota::base::text::TextBuf::add_bytes	545b4e8a	1185 0 1185
pilota::base::text::TextBuf::as_bytes	00000000	4696
pilota::base::text::TextBuf::push	637526e8	4336 4336 0
pilota::dos::clock::ticks	ca3d5708	6402 6402 1 0 6402
pilota::dos::reader::Bytes::next	7c72fa38	532 525 7 0 7 7 0 2 530 530 0
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::attacker	a17f431e	39596 7680 31916 19479 12437 22718 27406 11356 11362 3239 8123 0 20560
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_avenged	c445caee	10759 6848 3911 2662 4186
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_plausible	5cd7f97d	3802 3232 570 0 3232 2444 788 788 0 521 267 2957 8 2957 783 250 17 17 0 0 17
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_prey	38b20e0e	5220 5220 2601 2668 2552 915 1753
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::learn_way	864b3ace	144 144 1152 384 768
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::threatened	af0a89a3	10482 5220 62484 1359 3861 57222 9123
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::generate_captures	d93774c2	11196 2 11194 4754 6440 1512 9682 3516 7678 5384 5810 7543 3651 6251 4943 7761 3433 7215 3979 3267 3948 3649 3566 2390 1589 5991 3614 10295 899
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::is_promising	dc5101c0	8536 8536 0 8225 311 4219 4006
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_capture	7ceafe84	10312 8920 1392 1392 0
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_captures_from	a462ec40	12027 12027 0 14118 33990 1392 12726 8916 3810 12027 36081
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_ahead_of_pawns	00000000	22388
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_along_diagonals	f53cdc38	15901 8315 7586 3611 3975 3975 3780 7506 8395 3128 5267 5267 2528 5106 10795 7087 3708 3708 3547 5570 10331 5601 4730 4730 4504
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_over_jumps	00000000	8376
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_straight	f53cdc38	23800 15508 8292 5566 2726 2726 3928 10016 13784 4088 9696 9696 8523 9303 14497 5150 9347 9347 9239 14529 9271 5274 3997 3997 3675
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::reply	e469dbe3	15495 910 14585 12275 2310 6666 5609 2413 4253 1100 1313 2629 2937 2937 0
pilota_programs::games::chess::engine::deepening::<impl pilota_programs::games::chess::engine::searcher::Engine>::expected_line	679c29ea	6 6 54 710 4 51 659 4 51 0 51 46 5 2 49 51 9 6 54
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::force	00000000	5530
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::judge_ending	50e5bf9a	2765 0 2765 2727 38 38 0 38 0 2426 301 2424 2 0 301 2241 183 0 183 302 1 0 302 302 0 301 1 96 88
pilota_programs::games::chess::engine::evaluate::<impl pilota_programs::games::chess::engine::board::Board>::prepare	476104be	6 261 123 6 378 6 12 768 0 0 0 0 0 0 768 768 3840 756 12 12 60
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate	5e474765	2311 914 1397 0 1397 3290 7886 110 7776 113 7773 3717 4169 4169 0 2442 1727 1854 2315 207 2108 1516 592 9779 1397 1397 0 6119 5057 1397 9779 0 1397 197 2114
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate_checks	b2a0aebe	3265 15794 32814 10326 22488 1459 24661 3265 22855 3265 6530 3265 6530 4104 2426 41 2385 4299 2231 892 1339
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list	00000000	99788
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_discoveries	219bc388	1459 1459 1554 1399 60 2 1397 0 2
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_evasions	69e1ef77	914 0 914 914 709
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_knight_checks	78d9e247	1339 1339 10712 499 10213 0 499
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_quiet	00000000	19312
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::moves_to	2dbde8ce	34437 5030 29407 5456 4747 1880 3576 426 5030
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::piece_moves	4396ed64	6321 3170 3151 826 1608 736 6698 8926 10565 7487 8926 9126 14054 1570 3170 12454 0 3151 11274 13934 10609 665 4428 9506 3151 22057
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::raise_best	6eb84bd7	71420 0 71420 4757 66663 67034 490743 66663 491114
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::slot_moves_to	5f66bebe	1623 914 709 914 1828 175 1653 164 545 171 374 3 706 0 1623 0 0 0 0 0 0 0 0
pilota_programs::games::chess::engine::hunt::Hunt::attack	1458826e	4731 2 4729 4731 9462 4726 5 1 4 4731 0 3659 60897 6 60891 59791 1100 0 1100 1096 4 60660 231 59825 835
pilota_programs::games::chess::engine::hunt::Hunt::defend	b298fa6b	60891 60891 426237 59329 1562 7 59322 0 7 55397 3925 55385 12 55385 6080 3937 0 43 4891 4891 14162 189 4745 83 4662 83 249 83 83 0 83 19 4726 997 3748
pilota_programs::games::chess::engine::hunt::Hunt::flee	509fa521	60891 4830 117585 1320 116265 9133 107132 107132 0 14195 92937 8742 84195 8742 7552 8361 381 1562 83014 83014 0 28515 54499
pilota_programs::games::chess::engine::hunt::Hunt::generate	c53cd703	14193 0 14193 94620 18924 51348 80251 54345 25906 4835 21071 36979 43272 14193 99351
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::add	f440fb87	127 69 58 127 1016 69 58 69 58 58 0 11 47 7 4 96 920 82 14
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::leaves_in_check	00000000	9196
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::make_plain	56050b1f	29764 17848 11916 7107 10741 1813 8928 1724 7196 8928 12345 4599 4329 276 4053 31 245 10050 17959 10050 11862 3665 24344 3665 978 2820 845 13514 14495 10706 17303
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::survey_file	668a2522	13174 7674 5500 13172 2
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::take	f159eaaa	13514 9573 3941 3366 6207 869 2497 8932 4582
pilota_programs::games::chess::engine::node::Node::aim	cc71e451	8358 144 8214 1270 7088 7060 28 7060 0
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::quiesce	3fe3794c	8129 5805 2324 1274 1050 5098 6855 3193 1905 1673 1520
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_capture	414ebf38	5517 5517 0 5515 2 0 0 31 5484 4518 997 4518 0 130 867 130 0 4648 0 463 4185 5515 0
pilota_programs::games::chess::engine::scales::Scales::mix	d794231e	6 0 36 0 2568 0 2568 294 2274 36 258 6 30
pilota_programs::games::chess::engine::scales::Scales::weigh	3623d4d0	768 768 18432
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::improve	437af685	5860 32 5828 50 5778 498 5280 412 86 55 5637 4196 1496 321 1175 412 5280
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::is_spared	ce1de0b4	20957 20957 0 20957 0 18374 38667 4148 14226 4148 0 4127 21 2583 36084
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::note_tried	00000000	2147
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::passing_suffices	a484da8d	866 25 841 848 18 0 848 460 406
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::search	ccbe516c	10290 49 10241 10241 0 10241 0 8594 1647 36 8558 0 8558 4402 4156 2905 1497 1279 218 1278 1 1 0 804 475 5075 4375 4676 399 4673 3 458 8992 6761 2689 6187 574 362 212 350 12 3781 2756 6187 350 1943 4244 1714 229 274 1440 866 574 406 460 6880 2164 43 2121 2121 0 1678 486 2381 4985 4124 3242 66 3176 2115 1061 3647 1604 3647 0 137 3510 3504 6 4341 910 2506 1835 83 3438 2137 1301 708 1429 1015 1798 1976 1657 348 1628 76 272 219 1681 1086 595 194 892 292 600 26 3239 2584 1565 931 1653 240 691 691 1565 1565 0 1647 7803 37 7766 3314 4452 7735 31 23 8 0 7766 0 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_checks	097354d3	3265 2053 1212 618 1435 1532 1733 193 1829 26 1803 490 1506
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_listed	4558f2ac	2604 17849 2105 10529 7320 3987 13862 5898 7964 415 5483 5410 73 499 13363
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_move	4693f9c8	24196 0 24196 0 0 22443 1753 2251 20192 2358 20085 13578 6507 10482 3096 1359 9123 3494 5629 0 3494 2171 1323 909 414 0 22443 5860 16583 0 16583 3765 12818 4365 8453 8453 0 2180 6273 1867 14716
pilota_programs::games::chess::engine::searcher::Engine::report_nodes	fb1ebf86	1915 271 1644 12 1632
pilota_programs::games::chess::engine::terms::Survey::describe	cef91308	768 179 589 435 333 23 310 201 109 545 69 69 85 288 480 105 183 768 1536 0 1536 768 1408 128
pilota_programs::games::chess::engine::terms::Survey::has_beside	3623d4d0	2483 236 2247
pilota_programs::games::chess::engine::terms::Survey::look	aae4ca3e	2304 12288 10358 2304 9984
pilota_programs::games::chess::engine::terms::Survey::shelter	3623d4d0	780 780 1560
pilota_programs::games::chess::engine::terms::Survey::take	6b54d950	12 12 3060 24 744 69 69 606 756 12 69 699 110 589 69 69 630 2 67 2 67 756 12
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::enter	b8cf1b99	8645 8627 18 3788 4839 4210 629 0 8627 1514 7131
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::is_repeated	f40d4ca8	1514 1514 0 1514 0 39 2945 39 0 1475 1470
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::load	d36eb3ba	7 5 2 2 3088 2 508 7 441 127 321 69 58 35 34 441 7 6 1 5 1 0 7
pilota_programs::games::chess::mating::<impl pilota_programs::games::chess::game::Chess>::hunt_king	41a0c8a4	1 0 1 1 19 0 1 0 1 1 0 1 3839 1 0 1 0 1 0 1 0 0 0
pilota_programs::games::chess::pgn::lexer::Lexer::next	cc332c83	312 0 708 0 0 396 312 0 396 0 396 104 292 4 0 288 0 4 0 0 312 0 0 0 0 4 308 0 0 0 16 0 0 0 292 0 0 0 16 0 0 0 0 4 288 292 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::pgn::read::read_game	01c4b072	4 4 0 4 0 4 0 0 4 16 0 0 0 0 0 292 0 0 0 16 4 12 4 0 4 0 0 0 4 32 0 32 0 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 292 0 0 96 0 192 0 4 0 0 0 0 0 0 192 0 192 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4 0 0 0 0 0 0 0 0 0 0 0 308 0 0 0 0 0 0 0 0 0 0 0 292 16 4 304 0 4 0 4 0 4 0 0
pilota_programs::games::chess::pgn::source::Source::peek	e8253d3c	2408 8 2400 24 2384 0 2384
pilota_programs::games::chess::pgn::source::Source::take_until	37b55e4f	320 0 320 320 0 0 320 0 320 320 684 0 684 0 320 320 0
pilota_programs::games::chess::pgn::words::first_part	dda1a0a7	396 0 396 0 396 0 396 108 288 0 288 0 0 192 204 60 144 0 60 0 0 0 0 0 192 184 408 392 16 0 0 8 0 0 0 0 8 184 392 0 8 192 0 184 8 8 0 8 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 108 0 96 4 0 0 0 0 96 0 8 0 0 0 96 0 0 0 0 0 0 96 0 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 96 8 96 0 96 0 96 0 96 0 0 0 0 8 8 0
pilota_programs::games::chess::pgn::words::to_ascii	6374dd33	296 296 860 860 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::notation::find	e132ce71	193 192 1 193 0 424 257 193 64 193 0 193 0 0 0 0 0 0 0 0 0 193 0 0 193 0 0 488 193 193 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::notation::read_move	2301496e	193 0 193 56 532 346 186 8 338 193 395 193 0 188 5 8 196 8 0 16 180 0 185 0 185 8 177 185 0 185 0 0 185 0 0 0 0 0 0 0 0 0 0 0 0
pilota_programs::games::chess::rules::pieces::apart	00000000	4083
pilota_programs::games::chess::rules::position::Position::can_go	e196db0d	817 346 471 37 434
pilota_programs::games::chess::rules::position::Position::is_attacked	903f8ed2	507 2035 3653 2011 1642 78 1933 48 0 20 0 8 2 38 10 0 38 0 0 0 0 10 10 0 8 2276 1760 21 1739 0 21 497 3539
pilota_programs::games::chess::rules::position::Position::lacks_mating_material	92eba752	15 1473 30 31 31 235 11 1492 293 4 15 0 1 14 0 1 15 0
pilota_programs::games::chess::rules::position::Position::move_between	c9e225f1	734 165 569 69 81 31 388 69 0 69 0 0 69 16 53 45 24 69 0 52 17 0 0 17 77 4 32 45 8 23 0 8 8 8 8 0 8 0 8 0 0 8 0 8 388 0 66 322 50 16 0 50 8 8 81 241 4 237 0 4 0 0 0 4
pilota_programs::games::chess::rules::position::Position::muster	6dc9dca9	30 30 3600 0 30 30 0 3217 383 30 197 156 197 0
pilota_programs::games::chess::rules::position::Position::play	8fb5abe1	404 388 16 404 0 0 0 136 268 104 32 106 298
pilota_programs::games::chess::rules::setup::Setup::read	772b3a58	15 4 57 29 0 0 4 0 15 42 0 15 13 0 2 0 0 20 22 0 0 22 15 0 8 0 6 0 15 105 527 105 0 105 0 144 383 144 0 0 383 383 0 0 383 15 617 15 0 32 48 8 24 0 48 0 0 0 28 28 0 28 0 14 14 75 1
pilota_programs::games::chess::rules::setup::Setup::seek	7292c843	1174 0 1174
pilota_programs::games::chess::rules::setup::Setup::write	d7a2381c	30 766 1154 866 288 866 0 866 0 240 1680 1890 30 64 56 30 90 16 14
pilota_programs::games::chess::sheet::tree::Tree::get	3623d4d0	1328 0 1328
pilota_programs::games::chess::sheet::tree::Tree::set	3623d4d0	1771 0 1771
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	4273 0 4273 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	6375 2095 4280 0 4280 4280 0 7 4273
