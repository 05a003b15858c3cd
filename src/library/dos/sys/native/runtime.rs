//! Nothing: on the host, `std` brings the panic handler and the allocator.
