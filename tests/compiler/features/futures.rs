//! `async` functions, polled by hand.
#![no_std]

include!("../digest.rs");

use core::future::poll_fn;
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

async fn after(mut polls: u8, value: u32) -> u32 {
    poll_fn(|_| {
        polls.checked_sub(1).map_or(Poll::Ready(value), |left| {
            polls = left;
            Poll::Pending
        })
    })
    .await
}

async fn total(seed: u16) -> u32 {
    let mut kept = [0; 4];
    for (i, slot) in (0..).zip(&mut kept) {
        *slot = after(seed as u8 % 3 + i, u32::from(seed) << i).await;
    }
    kept.iter().sum()
}

#[inline(never)]
fn finish(mut future: Pin<&mut dyn Future<Output = u32>>, digest: &mut Digest) {
    loop {
        match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(value) => return digest.bytes(&value.to_le_bytes()),
            Poll::Pending => digest.word(0),
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    finish(pin!(total(seed)), &mut digest);
    finish(pin!(after(2, seed.into())), &mut digest);
    digest.0
}
