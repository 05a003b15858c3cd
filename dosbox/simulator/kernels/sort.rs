//! Quicksort down to short runs, then one pass of insertion sort.
#![no_std]

const SIZE: usize = 500;
const SHORT: usize = 8;

fn quicksort(mut values: &mut [u16]) {
    while values.len() > SHORT {
        let last = values.len() - 1;
        let pivot = values[last];
        let mut split = 0;
        for i in 0..last {
            if values[i] < pivot {
                values.swap(i, split);
                split += 1;
            }
        }
        values.swap(split, last);
        let (low, high) = values.split_at_mut(split);
        quicksort(low);
        values = &mut high[1..];
    }
}

fn insertion_sort(values: &mut [u16]) {
    for i in 1..values.len() {
        let value = values[i];
        let mut at = i;
        while at > 0 && values[at - 1] > value {
            values[at] = values[at - 1];
            at -= 1;
        }
        values[at] = value;
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let mut values = [0; SIZE];
    for value in &mut values {
        seed ^= seed << 7;
        seed ^= seed >> 9;
        seed ^= seed << 8;
        *value = seed;
    }
    quicksort(&mut values);
    insertion_sort(&mut values);
    values.iter().fold(0, |sum, &value| sum.wrapping_mul(3).wrapping_add(value))
}
