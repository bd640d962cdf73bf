//! A fully connected network: ReLU in the hidden layers, and linear outputs.
//!
//! Backpropagation: Rumelhart, Hinton and Williams, "Learning representations by back-propagating
//! errors", Nature 323, 1986.

use super::matrix::Matrix;
use crate::game::Random;

/// Layers of weights. A gradient has one number for each weight, so it is a `Network` too.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub(crate) layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    /// A row for each input, and a column for each output.
    pub weights: Matrix,
    pub biases: Matrix,
}

/// A batch on its way through a network, one example to a row. It is kept to reuse its memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Pass {
    /// The inputs, and then each layer's outputs.
    activations: Vec<Matrix>,
    /// How the loss changes with each of those.
    deltas: Vec<Matrix>,
    scratch: [Matrix; 2],
}

impl Network {
    /// A network with random weights. `sizes` lists the inputs, each hidden layer and the outputs.
    pub fn new(sizes: &[usize], random: &mut Random) -> Self {
        let mut network = Self::zeros(sizes);
        for Layer { weights, .. } in &mut network.layers {
            let bound = 1.0 / (weights.rows() as f32).sqrt();
            for row in 0..weights.rows() {
                weights
                    .row_mut(row)
                    .fill_with(|| bound * (random.next_u32() as i32 as f32 / i32::MAX as f32));
            }
        }
        network
    }

    /// The sizes that it was made with.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![self.layers[0].weights.rows()];
        sizes.extend(self.layers.iter().map(|layer| layer.weights.columns()));
        sizes
    }

    /// The outputs for one set of inputs.
    pub fn outputs(&self, inputs: &[f32]) -> Vec<f32> {
        self.pass_of(inputs).inputs_and_outputs(0).1.to_vec()
    }

    /// The inputs, and then each layer's outputs.
    pub(crate) fn activations(&self, inputs: &[f32]) -> Vec<Vec<f32>> {
        self.pass_of(inputs).activations.iter().map(|layer| layer.row(0).to_vec()).collect()
    }

    /// A forward pass of one example.
    fn pass_of(&self, inputs: &[f32]) -> Pass {
        let mut pass = Pass::default();
        pass.inputs(self, 1).row_mut(0).copy_from_slice(inputs);
        self.forward(&mut pass);
        pass
    }

    pub(crate) fn zeros(sizes: &[usize]) -> Self {
        let layer = |pair: &[usize]| Layer {
            weights: Matrix::zeros(pair[0], pair[1]),
            biases: Matrix::zeros(1, pair[1]),
        };
        Self { layers: sizes.windows(2).map(layer).collect() }
    }

    /// Each layer computes `max(inputs × weights + biases, 0)`; the last leaves out the `max`.
    pub(super) fn forward<'a>(&self, pass: &'a mut Pass) -> &'a Matrix {
        for (index, layer) in self.layers.iter().enumerate() {
            let (before, after) = pass.activations.split_at_mut(index + 1);
            after[0].set_product(&before[index], &layer.weights, Some(&layer.biases));
            if index + 1 < self.layers.len() {
                after[0].keep_positive();
            }
        }
        &pass.activations[self.layers.len()]
    }

    /// Backpropagation: carries the deltas at the outputs back to a gradient for every weight.
    pub(super) fn backward(&self, pass: &mut Pass, gradient: &mut Self) {
        for (index, layer) in self.layers.iter().enumerate().rev() {
            let (before, after) = pass.deltas.split_at_mut(index + 1);
            let (inputs, deltas) = (&pass.activations[index], &after[0]);
            let Layer { weights, biases } = &mut gradient.layers[index];
            weights.set_transposed_product(inputs, deltas, &mut pass.scratch);
            biases.set_sum_of_rows(deltas);
            if index > 0 {
                let backward = &mut pass.scratch[0];
                backward.set_transpose(&layer.weights);
                before[index].set_product(deltas, backward, None);
                before[index].keep_where_positive(inputs);
            }
        }
    }
}

impl Pass {
    /// Room for the inputs of a batch of `rows`.
    pub fn inputs(&mut self, network: &Network, rows: usize) -> &mut Matrix {
        for matrices in [&mut self.activations, &mut self.deltas] {
            matrices.resize_with(network.layers.len() + 1, Matrix::default);
        }
        self.activations[0].reshape(rows, network.layers[0].weights.rows());
        &mut self.activations[0]
    }

    /// After a forward pass: one row's inputs and outputs.
    pub fn inputs_and_outputs(&self, row: usize) -> (&[f32], &[f32]) {
        (self.activations[0].row(row), self.activations[self.activations.len() - 1].row(row))
    }

    /// After a forward pass: the mean squared error of one output in each row against its target.
    /// Leaves that error's deltas for the backward pass.
    pub fn squared_error(&mut self, targets: &[(usize, f32)]) -> f32 {
        let last = self.activations.len() - 1;
        let (outputs, deltas) = (&self.activations[last], &mut self.deltas[last]);
        deltas.reshape(outputs.rows(), outputs.columns());
        bytemuck::fill_zeroes(deltas.vectors_mut());
        let (share, mut loss) = (1.0 / targets.len() as f32, 0.0);
        for (row, &(output, target)) in targets.iter().enumerate() {
            let error = outputs.row(row)[output] - target;
            deltas.row_mut(row)[output] = 2.0 * error * share;
            loss += error * error * share;
        }
        loss
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The loss in `f64` by the plainest loops, sharing nothing with the tuned products.
    fn plain_loss(network: &Network, batch: &[Vec<f32>], targets: &[(usize, f32)]) -> f64 {
        let squared_error = |(inputs, &(output, target)): (&Vec<f32>, &(usize, f32))| {
            let mut values: Vec<f64> = inputs.iter().map(|&input| input.into()).collect();
            for (index, Layer { weights, biases }) in network.layers.iter().enumerate() {
                let unit = |to: usize| {
                    let terms = values.iter().enumerate();
                    let sum: f64 =
                        terms.map(|(from, x)| x * f64::from(weights.row(from)[to])).sum();
                    let sum = sum + f64::from(biases.row(0)[to]);
                    if index + 1 < network.layers.len() { sum.max(0.0) } else { sum }
                };
                values = (0..weights.columns()).map(unit).collect();
            }
            (values[output] - f64::from(target)).powi(2)
        };
        batch.iter().zip(targets).map(squared_error).sum::<f64>() / batch.len() as f64
    }

    fn parameter(network: &mut Network, layer: usize, row: usize, column: usize) -> &mut f32 {
        let Layer { weights, biases } = &mut network.layers[layer];
        &mut (if row < weights.rows() { weights.row_mut(row) } else { biases.row_mut(0) })[column]
    }

    #[test]
    fn every_gradient_matches_finite_differences() {
        // Narrow and wide layers, sizes that need padding, and a batch that is no multiple of four.
        for sizes in [&[6, 64, 4][..], &[5, 33, 7, 3], &[3, 2, 70, 9], &[4, 1]] {
            let random = &mut Random::new(7);
            let mut network = Network::new(sizes, random);
            let mut number = || random.below(2001) as f32 / 1000.0 - 1.0;
            network
                .layers
                .iter_mut()
                .for_each(|layer| layer.biases.row_mut(0).fill_with(&mut number));
            let batch: Vec<Vec<f32>> =
                (0..7).map(|_| (0..sizes[0]).map(|_| number()).collect()).collect();
            let targets: Vec<_> =
                (0..7).map(|row| (row % sizes[sizes.len() - 1], number())).collect();

            let (mut pass, mut gradient) = (Pass::default(), Network::zeros(sizes));
            let inputs = pass.inputs(&network, batch.len());
            batch
                .iter()
                .enumerate()
                .for_each(|(row, each)| inputs.row_mut(row).copy_from_slice(each));
            network.forward(&mut pass);
            let loss = pass.squared_error(&targets);
            network.backward(&mut pass, &mut gradient);
            assert!((f64::from(loss) - plain_loss(&network, &batch, &targets)).abs() < 1e-5);

            for (layer, pair) in sizes.windows(2).enumerate() {
                for (row, column) in
                    (0..=pair[0]).flat_map(|row| (0..pair[1]).map(move |to| (row, to)))
                {
                    let middle = *parameter(&mut network, layer, row, column);
                    let ends = [middle - 1e-5, middle + 1e-5, middle];
                    let losses = ends.map(|value| {
                        *parameter(&mut network, layer, row, column) = value;
                        plain_loss(&network, &batch, &targets)
                    });
                    let measured = (losses[1] - losses[0]) / f64::from(ends[1] - ends[0]);
                    let computed = f64::from(*parameter(&mut gradient, layer, row, column));
                    assert!((measured - computed).abs() < 1e-5, "{sizes:?} {layer} {row} {column}");
                }
            }
        }
    }
}
