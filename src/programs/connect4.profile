Pilota profile 1
pilota::base::parse::keyword	b12c89a0	30 20 224 10 214
pilota::base::parse::same	e2d051dd	244 52 192 20 152 120 32
pilota::base::parse::take	75d6e03d	244 0 244 226 1034 18 1016
pilota::base::parse::trim	83022b17	113 45 68 37 68 0 37 45 68 0 68
pilota::dos::clock::ticks	ca3d5708	868 868 0 0 868
pilota_programs::games::connect4::board::Board::find_threats	a74660a9	18720 16327 2393 14 2379 14675 4045 17397 1323 16755 1965
pilota_programs::games::connect4::board::Board::note_holes	bef6bcbe	7333 2917 4416 4416 0 2983 4416 20 4396 3804 3529 3804 0 2446 3804 44 3760
pilota_programs::games::connect4::board::Board::play	35f9e450	13535 9476 4059 4059 786
pilota_programs::games::connect4::board::Board::reset	93972a4f	8 0 8 0 0 4 4 4 0 4 6140 4 1020 4 0 32 0 256 512 32 224 4 28 4 0 512 2048 4 508 1024 1024 504 520 520 1560
pilota_programs::games::connect4::board::Board::undo	35f9e450	13516 9459 4057 4057 784
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::evaluate	d5340f7a	3590 3590 28720 14 3576 10 3566 0 3566 76 3500 0 3500 0 3500 28495 225 88 137 137 0 136 89 89 0 201 24 14 10 10 0
pilota_programs::games::connect4::evaluate::<impl pilota_programs::games::connect4::board::Board>::rate	4776aa3d	5185 4877 308 1187 4503 2800 1703 4877 813
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::branch	763395d5	5954 0 5954 1632 4322 1632 0 550 1082 102 448 15 87 2 13 152 296 259 37 0 37 128 954 686 268 15 253 0 670 3968 1024 0 1027 3 1024 0 1059 35 1024 1024 0 7067 6077 1428 4649 2448 2201 1608 11536 2104 9432 14627 29336 9432 34531 19 11517 8152 3365 0 4973
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::generate	49747d21	4649 4649 0 816 36376 34159 2217 33402 757 32600 802 32344 256 31191 1153 7893 28483 1898 5995 4649 32543
pilota_programs::games::connect4::search::<impl pilota_programs::games::connect4::board::Board>::search	e9083d94	13516 12673 843 13294 107713 3268 10026 0 10026 0 13294 13294 0 0 13294 1879 11415 0 11415 1871 9544 5954 3590 100522 7191 6075 1116 3528 3663 173 3490 49 3441 0 222
pilota_programs::games::search::root::Root::search	5f1cf9ee	18 0 18 3 106 19 87 103 3 98 5 12 86
pilota_programs::games::search::searcher::Searcher::poll	e196db0d	846 2 844 18 826
pilota_programs::games::shell::prompts::<impl pilota_programs::games::shell::state::Shell>::is_interrupted	a3e428e0	709 0 709 0 0 0 0 0 0
pilota_programs::games::shell::thinking::<impl pilota_programs::games::search::clock::Clock for pilota_programs::games::shell::state::Shell>::must_stop	e77dde7a	846 135 711 0 711 711 0 2 709
