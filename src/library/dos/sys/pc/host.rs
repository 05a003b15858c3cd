//! Empty on the 8086. On the host, what a test can do to the thread's PC.
