//! Shortest paths by Floyd and Warshall, then the product of the result with itself.
#![no_std]

const N: usize = 14;

type Matrix = [[u16; N]; N];

fn shorten(distance: &mut Matrix) {
    for via in 0..N {
        for from in 0..N {
            for to in 0..N {
                let detour = distance[from][via] + distance[via][to];
                if detour < distance[from][to] {
                    distance[from][to] = detour;
                }
            }
        }
    }
}

fn multiply(product: &mut Matrix, a: &Matrix, b: &Matrix) {
    for row in 0..N {
        for column in 0..N {
            product[row][column] =
                (0..N).fold(0, |sum, k| sum.wrapping_add(a[row][k].wrapping_mul(b[k][column])));
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let mut distance: Matrix = [[0; N]; N];
    let mut product: Matrix = [[0; N]; N];
    for edge in distance.as_flattened_mut() {
        seed = seed.wrapping_mul(25173).wrapping_add(13849);
        *edge = (seed >> 8) + 1;
    }
    shorten(&mut distance);
    multiply(&mut product, &distance, &distance);
    product.as_flattened().iter().fold(0, |sum, &value| sum.wrapping_mul(3).wrapping_add(value))
}
