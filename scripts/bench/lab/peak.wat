;; The most that wasm SIMD can do on a core: independent multiplies and adds, all in registers.
;; It has no fused multiply-add. A round is 48 FLOPs.
(module
  (func (export "spin") (param $rounds i32) (param $operand f32) (result f32)
    (local $x v128)
    (local $p0 v128) (local $p1 v128) (local $p2 v128) (local $p3 v128) (local $p4 v128) (local $p5 v128)
    (local $s0 v128) (local $s1 v128) (local $s2 v128) (local $s3 v128) (local $s4 v128) (local $s5 v128)
    (local.set $x (f32x4.splat (local.get $operand)))
    ;; Each chain starts elsewhere, so that no compiler can merge two of them.
    (local.set $p0 (f32x4.splat (f32.const 1)))
    (local.set $p1 (f32x4.splat (f32.const 2)))
    (local.set $p2 (f32x4.splat (f32.const 3)))
    (local.set $p3 (f32x4.splat (f32.const 4)))
    (local.set $p4 (f32x4.splat (f32.const 5)))
    (local.set $p5 (f32x4.splat (f32.const 6)))
    (local.set $s0 (f32x4.splat (f32.const 7)))
    (local.set $s1 (f32x4.splat (f32.const 8)))
    (local.set $s2 (f32x4.splat (f32.const 9)))
    (local.set $s3 (f32x4.splat (f32.const 10)))
    (local.set $s4 (f32x4.splat (f32.const 11)))
    (local.set $s5 (f32x4.splat (f32.const 12)))
    (loop $again
      (local.set $p0 (f32x4.mul (local.get $p0) (local.get $x)))
      (local.set $s0 (f32x4.add (local.get $s0) (local.get $x)))
      (local.set $p1 (f32x4.mul (local.get $p1) (local.get $x)))
      (local.set $s1 (f32x4.add (local.get $s1) (local.get $x)))
      (local.set $p2 (f32x4.mul (local.get $p2) (local.get $x)))
      (local.set $s2 (f32x4.add (local.get $s2) (local.get $x)))
      (local.set $p3 (f32x4.mul (local.get $p3) (local.get $x)))
      (local.set $s3 (f32x4.add (local.get $s3) (local.get $x)))
      (local.set $p4 (f32x4.mul (local.get $p4) (local.get $x)))
      (local.set $s4 (f32x4.add (local.get $s4) (local.get $x)))
      (local.set $p5 (f32x4.mul (local.get $p5) (local.get $x)))
      (local.set $s5 (f32x4.add (local.get $s5) (local.get $x)))
      (br_if $again (local.tee $rounds (i32.sub (local.get $rounds) (i32.const 1)))))
    ;; Every chain reaches the result, so that none can be dropped.
    local.get $x
    local.get $p0 f32x4.add local.get $s0 f32x4.add
    local.get $p1 f32x4.add local.get $s1 f32x4.add
    local.get $p2 f32x4.add local.get $s2 f32x4.add
    local.get $p3 f32x4.add local.get $s3 f32x4.add
    local.get $p4 f32x4.add local.get $s4 f32x4.add
    local.get $p5 f32x4.add local.get $s5 f32x4.add
    f32x4.extract_lane 0))
