/// The forms that people write by hand, with products for powers. None of them clamps.
mod usual {
    use std::f32::consts::{FRAC_PI_2, PI};

    pub fn sine_in(t: f32) -> f32 {
        1.0 - f32::cos(t * FRAC_PI_2)
    }

    pub fn sine_out(t: f32) -> f32 {
        f32::sin(t * FRAC_PI_2)
    }

    pub fn sine_in_out(t: f32) -> f32 {
        0.5 - 0.5 * f32::cos(t * PI)
    }

    pub fn quad_in(t: f32) -> f32 {
        t * t
    }

    pub fn quad_out(t: f32) -> f32 {
        let u = 1.0 - t;
        1.0 - u * u
    }

    pub fn quad_in_out(t: f32) -> f32 {
        if t < 0.5 {
            return 2.0 * t * t;
        }
        let u = 1.0 - t;
        1.0 - 2.0 * u * u
    }

    pub fn cubic_in(t: f32) -> f32 {
        t * t * t
    }

    pub fn cubic_out(t: f32) -> f32 {
        let u = 1.0 - t;
        1.0 - u * u * u
    }

    pub fn cubic_in_out(t: f32) -> f32 {
        if t < 0.5 {
            return 4.0 * t * t * t;
        }
        let u = 1.0 - t;
        1.0 - 4.0 * u * u * u
    }

    pub fn quart_in(t: f32) -> f32 {
        t * t * t * t
    }

    pub fn quart_out(t: f32) -> f32 {
        let u = 1.0 - t;
        1.0 - u * u * u * u
    }

    pub fn quart_in_out(t: f32) -> f32 {
        if t < 0.5 {
            return 8.0 * t * t * t * t;
        }
        let u = 1.0 - t;
        1.0 - 8.0 * u * u * u * u
    }

    pub fn quint_in(t: f32) -> f32 {
        t * t * t * t * t
    }

    pub fn quint_out(t: f32) -> f32 {
        let u = 1.0 - t;
        1.0 - u * u * u * u * u
    }

    pub fn quint_in_out(t: f32) -> f32 {
        if t < 0.5 {
            return 16.0 * t * t * t * t * t;
        }
        let u = 1.0 - t;
        1.0 - 16.0 * u * u * u * u * u
    }

    pub fn expo_in(t: f32) -> f32 {
        if t == 0.0 {
            return 0.0;
        }
        f32::exp2(10.0 * t - 10.0)
    }

    pub fn expo_out(t: f32) -> f32 {
        if t == 1.0 {
            return 1.0;
        }
        1.0 - f32::exp2(-10.0 * t)
    }

    pub fn expo_in_out(t: f32) -> f32 {
        if t == 0.0 {
            return 0.0;
        }
        if t == 1.0 {
            return 1.0;
        }
        if t < 0.5 {
            return 0.5 * f32::exp2(20.0 * t - 10.0);
        }
        1.0 - 0.5 * f32::exp2(10.0 - 20.0 * t)
    }

    pub fn circ_in(t: f32) -> f32 {
        1.0 - f32::sqrt(1.0 - t * t)
    }

    pub fn circ_out(t: f32) -> f32 {
        f32::sqrt(t * (2.0 - t))
    }

    pub fn circ_in_out(t: f32) -> f32 {
        if t < 0.5 {
            return 0.5 - 0.5 * f32::sqrt(1.0 - 4.0 * t * t);
        }
        let u = 2.0 - 2.0 * t;
        0.5 + 0.5 * f32::sqrt(1.0 - u * u)
    }

    pub fn back_in(t: f32) -> f32 {
        t * t * (2.70158 * t - 1.70158)
    }

    pub fn back_out(t: f32) -> f32 {
        let u = t - 1.0;
        1.0 + u * u * (2.70158 * u + 1.70158)
    }

    pub fn back_in_out(t: f32) -> f32 {
        if t < 0.5 {
            return 2.0 * t * t * (7.189819 * t - 2.5949095);
        }
        let u = t - 1.0;
        1.0 + 2.0 * u * u * (7.189819 * u + 2.5949095)
    }

    pub fn elastic_in(t: f32) -> f32 {
        if t == 0.0 {
            return 0.0;
        }
        if t == 1.0 {
            return 1.0;
        }
        -f32::exp2(10.0 * t - 10.0) * f32::sin((t - 1.075) * (2.0 * PI / 0.3))
    }

    pub fn elastic_out(t: f32) -> f32 {
        if t == 0.0 {
            return 0.0;
        }
        if t == 1.0 {
            return 1.0;
        }
        1.0 + f32::exp2(-10.0 * t) * f32::sin((t - 0.075) * (2.0 * PI / 0.3))
    }

    pub fn elastic_in_out(t: f32) -> f32 {
        if t == 0.0 {
            return 0.0;
        }
        if t == 1.0 {
            return 1.0;
        }
        let u = 2.0 * t - 1.0;
        let wave = f32::sin((u - 0.1125) * (2.0 * PI / 0.45));
        if t < 0.5 {
            return -0.5 * f32::exp2(10.0 * u) * wave;
        }
        1.0 + 0.5 * f32::exp2(-10.0 * u) * wave
    }

    pub fn bounce_out(t: f32) -> f32 {
        if t < 1.0 / 2.75 {
            return 7.5625 * t * t;
        }
        if t < 2.0 / 2.75 {
            return 7.5625 * (t - 1.5 / 2.75) * (t - 1.5 / 2.75) + 0.75;
        }
        if t < 2.5 / 2.75 {
            return 7.5625 * (t - 2.25 / 2.75) * (t - 2.25 / 2.75) + 0.9375;
        }
        7.5625 * (t - 2.625 / 2.75) * (t - 2.625 / 2.75) + 0.984375
    }

    pub fn bounce_in(t: f32) -> f32 {
        1.0 - bounce_out(1.0 - t)
    }

    pub fn bounce_in_out(t: f32) -> f32 {
        if t < 0.5 {
            return 0.5 - 0.5 * bounce_out(1.0 - 2.0 * t);
        }
        0.5 + 0.5 * bounce_out(2.0 * t - 1.0)
    }

    pub fn spring(t: f32) -> f32 {
        if t == 1.0 {
            return 1.0;
        }
        let time = 1.27017 * t;
        let angle = 8.6602545 * time;
        1.0 - f32::exp(-5.0 * time) * (f32::cos(angle) + 0.57735026 * f32::sin(angle))
    }

    /// As browsers solve it: up to eight steps of Newton's method, and bisection if those fail.
    pub fn ease(t: f32) -> f32 {
        let miss = |s: f32| ((s - 0.75) * s + 0.75) * s - t;
        let y = |s: f32| ((-1.7 * s + 2.4) * s + 0.3) * s;
        let mut s = t;
        for _ in 0..8 {
            if miss(s).abs() < 1e-6 {
                return y(s);
            }
            let slope = (3.0 * s - 1.5) * s + 0.75;
            if slope.abs() < 1e-6 {
                break;
            }
            s -= miss(s) / slope;
        }
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..24 {
            s = (low + high) / 2.0;
            if miss(s) < 0.0 {
                low = s;
            } else {
                high = s;
            }
        }
        y(s)
    }
}
