Pilota profile 1
pilota::base::parse::keyword	b12c89a0	6 0 90 6 84
pilota::base::parse::same	e2d051dd	90 0 90 0 0 0 0
pilota::base::parse::take	75d6e03d	93 0 93 87 401 6 395
pilota::base::path::file_name	1aa42c7f	14 3 79 11 0 0 68
pilota::base::path::follow	02c8b5f6	2 2 0 0 2 0 0 0 0 0 2 0 2 0 0 0 13 2 11 0 0 0 2 0 0 0 0 0 0 2 0 0 2 2 17
pilota::base::path::join	48b83b91	22 0 22 0 22 2 0 0 20
pilota::base::text::TextBuf::add_bytes	545b4e8a	99 0 99
pilota::base::text::TextBuf::as_bytes	00000000	172
pilota::base::text::TextBuf::clear	00000000	80
pilota::base::text::TextBuf::push	637526e8	87 87 0
pilota::base::text::TextBuf::set_bytes	00000000	64
pilota::dos::sys::pc::file::call_on_path	3938d30a	18 0 18 8 10
pilota::dos::sys::pc::file::terminated	f1895048	30 0 30
pilota_programs::unpack::archive::Archive::next	35972872	8 2 6 0 6 6 0 0 6 6 0 6 0 6 0 0 0 0 0 0 6 6 0 6 0 6 0 6 0 0 6 0 6 0 6 0 6
pilota_programs::unpack::archive::word	00000000	73
pilota_programs::unpack::crc::Crc::add	1f753958	33 30 3 3 5742 7 26 26 56
pilota_programs::unpack::huffman::Table::build	2250df71	9 0 9 9 963 0 135 9 126 0 126 9 972 9 0 0 9 350 260 175 85 85 0 10 85 0 10 0 85 318 292 292 309 9 601 610 362
pilota_programs::unpack::huffman::Table::spread	d1e20737	695 695 0 1925 695
pilota_programs::unpack::inflate::Inflater::expand_codes	3708f8c4	7 0 7 0 7 14158 7263 12895 8526 3926 4600 3926 0 3772 154 205 4549 3 202 113 89 2377 2374 19 4732 19 0 0 4751 2090 2661 1005 1085 2090 0 1500 1161 0 4751 0 0 0 0 0 0 0 4751 3430 1321 0 3430 3430 9124 4 21414 0 21414
pilota_programs::unpack::inflate::Inflater::provide	66a6ded1	657 7 650 7 0
pilota_programs::unpack::inflate::Inflater::read_codes	8d2cfb08	3 3 0 3 0 3 0 0 45 45 0 3 42 3 0 560 0 221 339 0 560 0 0 527 33 18 9 6 0 0 18 18 0 9 0 6 0 0 33 557 3
pilota_programs::unpack::inflate::Inflater::take	77997f3e	90 90 0 46 44
pilota_programs::unpack::inflate::copy_long	a21260d4	1321 1545 0 1321 224
pilota_programs::unpack::names::Names::place	fb5ed6fd	6 0 6 0 0 30 6 24 0 6 0 6 0 6 6 0 0 0 0 0 0 6 0 0 0 0 0 0 0 0 0 0 0 0 0 0 6 0 0 6 0 6 0 0 0 0 0 6 6 0 0 0 6 0 0 0
pilota_programs::unpack::names::checksum	3623d4d0	12 12 18
pilota_programs::unpack::names::short_name	42349c57	6 0 24 6 18 0 6 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 6 0 0 6 6 0 0 0 0 0 0 0 0 6 6 0 6 0 6 0 18 0 18 18 0 0 0 0 0 0 0 6 12 0 18 0 18 0 0 6 12 0 6 6 0 0 6 30 0 6 24 0 6
pilota_programs::unpack::progress::Progress::advance	fff34557	13 9 4 0 9 0 0 0 0 0 0 0 13
