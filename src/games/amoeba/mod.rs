//! amoeba
