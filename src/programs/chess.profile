Pilota profile 1
pilota::base::decode::nearest::to_cp437	bc0c854a	13 12 1 0 12 0 0 0 0 13 436 0 436 0 0 0 0 0 0 0 0
pilota::base::decode::stream::Decoder::unit	9ca127c7	449 448 1 447 1 1 446 1 0 1 0 0 0 0 0 1 0 1 1 0 0 0
pilota::base::parse::keyword	b12c89a0	40 14 564 26 538
pilota::base::parse::same	e2d051dd	578 92 486 14 164 86 78
pilota::base::parse::take	75d6e03d	590 0 590 563 2930 27 2903
pilota::base::parse::trim	83022b17	161 10 151 68 151 0 68 10 151 0 151
pilota::base::parse::word	124f412d	72 0 72 64 562 8 554
pilota::base::text::TextBuf::as_bytes	00000000	1055
pilota::base::text::TextBuf::padded	cdf1e762	134 134 55 8 126 8 0 134 0 0 55 189 0 134 55
pilota::base::text::TextBuf::push	637526e8	2173 2173 0
pilota::dos::clock::ticks	ca3d5708	1647 1647 0 0 1647
pilota::dos::reader::Bytes::next	7c72fa38	449 444 5 0 5 5 0 1 448 448 0
pilota::dos::reader::Reader::read_line	4e298589	13 0 12 0 1 436 0 12 0 436 0 436
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::attacker	a17f431e	37214 7806 29408 17211 12197 20297 25921 10513 9784 3086 6698 0 18895
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_avenged	c445caee	10437 7015 3422 2964 4051
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_plausible	5cd7f97d	3966 3431 535 0 3431 2623 808 808 0 509 299 3123 9 3123 1150 236 63 62 1 0 62
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::is_prey	38b20e0e	5405 5405 3524 2838 2567 806 2032
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::learn_way	864b3ace	72 72 576 192 384
pilota_programs::games::chess::engine::attacks::<impl pilota_programs::games::chess::engine::board::Board>::threatened	af0a89a3	10310 5405 61244 1283 4122 56339 9027
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::generate_captures	d93774c2	11150 2 11148 4526 6622 1073 10075 3407 7741 4993 6155 7152 3996 5751 5397 7471 3677 7229 3919 3150 4079 3985 3244 2896 1023 5763 4362 10257 891
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::is_promising	dc5101c0	8668 8668 0 8320 348 4200 4120
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_capture	7ceafe84	10757 9538 1219 1219 0
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::list_captures_from	a462ec40	12576 12576 0 15022 35282 1219 13803 9534 4269 12576 37728
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_ahead_of_pawns	00000000	22296
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_along_diagonals	f53cdc38	16773 8603 8170 3579 4591 4591 3730 7995 8778 3112 5666 5666 2764 5381 11392 7348 4044 4044 3287 6027 10746 5971 4775 4775 4682
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_over_jumps	00000000	9074
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::look_straight	f53cdc38	24438 16282 8156 5479 2677 2677 4113 9920 14518 3999 10519 10519 10486 9928 14510 5114 9396 9396 10010 15074 9364 5471 3893 3893 5789
pilota_programs::games::chess::engine::captures::<impl pilota_programs::games::chess::engine::board::Board>::reply	e469dbe3	14595 1392 13203 11246 1957 5798 5448 1774 4024 989 785 1831 2978 2978 0
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::force	00000000	5078
pilota_programs::games::chess::engine::endings::<impl pilota_programs::games::chess::engine::board::Board>::judge_ending	50e5bf9a	2539 0 2539 2489 50 0 50 0 0 2357 182 2354 3 0 182 2012 342 50 292 185 0 0 185 185 0 182 3 120 175
pilota_programs::games::chess::engine::endings::distance	00000000	885
pilota_programs::games::chess::engine::evaluate::<impl pilota_programs::games::chess::engine::board::Board>::prepare	10c4dcd1	6 261 123 6 378 6 12 6 30 768 0 0 0 0 0 0 768 768 3840 123 645 756 12
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate	5e474765	2423 930 1493 0 1493 3404 8540 77 8463 50 8490 4006 4534 4534 0 2890 1644 1856 2678 197 2481 1777 704 10451 1493 1493 0 6288 5656 1493 10451 0 1493 307 2116
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::generate_checks	b2a0aebe	2954 14285 30446 9347 21099 1365 22267 2954 20678 2954 5908 2954 5908 3540 2368 42 2326 3928 1980 763 1217
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list	00000000	23087
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_discoveries	219bc388	1365 1365 1392 1307 58 4 1303 0 4
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_en_passant	1712d1d1	307 307 614 100 514 0 100
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_evasions	69e1ef77	930 0 930 930 790
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_knight_checks	78d9e247	1217 1217 9736 381 9355 0 381
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::list_quiet	00000000	18370
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::moves_to	2dbde8ce	32166 4885 27281 5386 3730 1774 3612 501 4885
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::piece_moves	4396ed64	6847 3527 3320 930 1810 787 7665 9591 13236 6934 9591 10579 15686 1570 3527 13729 0 3320 12451 14109 11780 671 5021 9088 3320 23240
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::raise_best	6eb84bd7	10731 0 10731 1140 9591 13501 82803 9591 86713
pilota_programs::games::chess::engine::generate::<impl pilota_programs::games::chess::engine::board::Board>::slot_moves_to	5f66bebe	1720 930 790 930 1860 148 1712 192 598 152 446 4 786 0 1720 0 0 0 0 0 0 0 0
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::add	f440fb87	123 69 54 123 984 69 54 69 54 54 0 10 44 6 4 90 894 76 14
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::leaves_in_check	00000000	8201
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::make_plain	56050b1f	29243 17357 11886 6911 10446 1086 9360 1791 6206 9360 12491 5292 4068 204 3864 26 178 9644 17782 9644 10074 2619 24807 2619 924 1736 883 12601 14825 9927 17499
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::survey_file	668a2522	11849 6467 5382 11846 3
pilota_programs::games::chess::engine::moving::<impl pilota_programs::games::chess::engine::board::Board>::take	f159eaaa	12601 9653 2948 3731 5922 1105 2626 8185 4416
pilota_programs::games::chess::engine::node::Node::aim	cc71e451	10436 188 10248 1519 8917 8702 215 8702 0
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::quiesce	3fe3794c	8238 5639 2599 1288 1311 5554 6950 3729 1825 2077 1652
pilota_programs::games::chess::engine::quiescence::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_capture	414ebf38	6328 6328 0 6323 5 0 0 45 6278 4779 1544 4779 0 137 1407 137 0 4916 0 436 4480 6323 0
pilota_programs::games::chess::engine::scales::Scales::mix	d794231e	12 0 72 0 5136 0 5136 588 4548 72 516 12 60
pilota_programs::games::chess::engine::scales::Scales::weigh	3623d4d0	891 891 21384
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::improve	437af685	5129 30 5099 81 5018 593 4425 476 117 63 4838 3490 1411 265 1146 476 4425
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::is_spared	ce1de0b4	21420 21420 0 21420 0 18819 40696 4480 14339 4480 0 4463 17 2601 38095
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::note_tried	00000000	2114
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::passing_suffices	a484da8d	1384 29 1355 1156 228 0 1156 1034 350
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::search	7548fa33	9284 57 9227 9227 0 9227 0 8325 902 19 8306 0 8306 4446 3860 2934 1512 1236 276 1222 14 14 0 806 430 4280 4179 3823 457 3768 55 376 8083 6793 1666 6069 724 3692 2377 3109 2960 2816 293 509 2307 1384 923 350 1034 440 284 428 12 230 198 5839 2270 51 2219 2219 0 1752 518 1444 4913 4147 2210 58 2152 1227 925 3499 1631 3480 19 108 3372 3363 9 4200 930 2412 1788 86 3114 1812 1302 736 1076 788 1676 2013 1451 257 1756 48 209 218 1747 1155 592 221 934 263 671 1252 199 54 2900 2403 1626 959 1444 162 797 797 1626 1626 0 902 7557 36 7521 3159 4362 7397 124 84 40 0 7521 0 0
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_checks	18b51e70	2954 616 2338 1282 1672 303 1457 982 778 54 724 478 1228
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_listed	4558f2ac	2680 18505 2251 10731 7774 3734 14771 6948 7823 301 6647 6610 37 429 14342
pilota_programs::games::chess::engine::search::<impl pilota_programs::games::chess::engine::searcher::Engine>::try_move	21dd9eb4	22915 0 22915 0 0 21103 1812 2089 19014 1315 19788 12912 6876 10310 2602 1283 9027 3387 5640 2138 1249 924 325 0 21103 5129 15974 0 15974 2761 13213 4657 8556 8556 0 2615 5941 1808 14166
pilota_programs::games::chess::engine::searcher::Engine::report_nodes	fb1ebf86	1859 218 1641 12 1629
pilota_programs::games::chess::engine::terms::Survey::describe	cef91308	768 179 589 435 333 23 310 201 109 545 69 69 85 288 480 105 183 768 1536 0 1536 768 1408 128
pilota_programs::games::chess::engine::terms::Survey::has_beside	3623d4d0	2483 236 2247
pilota_programs::games::chess::engine::terms::Survey::look	aae4ca3e	2304 12288 10358 2304 9984
pilota_programs::games::chess::engine::terms::Survey::shelter	3623d4d0	780 780 1560
pilota_programs::games::chess::engine::terms::Survey::take	6b54d950	12 12 3060 24 744 69 69 606 756 12 69 699 110 589 69 69 630 2 67 2 67 756 12
pilota_programs::games::chess::engine::terms::change	00000000	896
pilota_programs::games::chess::engine::terms::is_passed	b0c07d7b	207 6 288 201 87
pilota_programs::games::chess::engine::terms::remoteness	00000000	1536
pilota_programs::games::chess::engine::terms::steps_apart	00000000	1426
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::enter	b8cf1b99	8325 8097 228 3126 4971 4195 776 0 8097 1281 7044
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::hash_afresh	9568dc29	6 123 261 378 6
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::is_repeated	f40d4ca8	1281 1281 0 1281 0 19 2682 19 0 1262 1420
pilota_programs::games::chess::engine::trail::<impl pilota_programs::games::chess::engine::board::Board>::load	d36eb3ba	6 5 1 1 1544 1 254 6 378 123 261 69 54 35 34 378 6 6 0 5 1 0 6
pilota_programs::games::chess::rules::notation::find	cc061480	6 63 321 57 6 0 6 0 0 6 0 6 0 6 0 0 0 0 0 0 0 0 0 6 0 0 6 0 0 0 0 0 0 378 6 6 0 0 0 0 0
pilota_programs::games::chess::rules::notation::play	ea6bb4fb	51 11 12 28 1764 28 16 1748 6 10 6 0 1758 28 6 22 0 6 11 40 0 51
pilota_programs::games::chess::rules::pieces::apart	00000000	4076
pilota_programs::games::chess::rules::pieces::kind_of	dfb730ae	199 28 477 16 12 171 306
pilota_programs::games::chess::rules::position::Position::can_go	e196db0d	614 288 326 14 312
pilota_programs::games::chess::rules::position::Position::can_move	f796e1fc	8 12 0 4 598 8 590 8 0 0 4
pilota_programs::games::chess::rules::position::Position::end_of_line	74412fc8	650 336 829 314 515
pilota_programs::games::chess::rules::position::Position::is_attacked	85bab9f9	79 335 297 27 0 10 0 5 255 16 11 0 16 0 0 0 0 0 10 0 5 281 351 0 351 79 553
pilota_programs::games::chess::rules::position::Position::lacks_mating_material	92eba752	8 773 16 18 18 135 6 783 169 2 8 0 0 8 0 0 8 0
pilota_programs::games::chess::rules::position::Position::move_between	c9e225f1	332 103 229 2 13 108 106 2 0 2 0 0 2 1 1 1 1 2 0 1 1 0 0 1 11 2 8 3 26 82 24 2 0 8 0 0 0 0 0 0 0 0 2 6 106 0 7 99 7 0 0 7 0 0 11 88 0 88 0 0 0 0 0 0
pilota_programs::games::chess::rules::position::Position::muster	6dc9dca9	16 16 1920 0 16 16 0 1733 187 16 101 70 101 0
pilota_programs::games::chess::rules::setup::Setup::read	772b3a58	8 0 32 16 0 0 0 0 8 24 0 8 6 0 2 0 0 14 10 0 0 10 8 0 2 0 6 0 8 56 298 56 0 56 0 111 187 111 0 0 187 187 0 0 187 8 346 8 0 8 12 2 6 0 12 0 0 0 16 16 0 16 0 8 8 40 0
pilota_programs::games::chess::rules::setup::Setup::write	d7a2381c	16 374 650 428 222 428 0 428 0 128 896 1008 16 16 48 16 48 4 12
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	1547 0 1547 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	1641 88 1553 0 1553 1553 0 6 1547
