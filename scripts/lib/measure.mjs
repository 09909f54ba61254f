/**
 * @param {number[]} values
 * @param {number} [share]  of the values that are below the result
 */
export function quantile(values, share = 0.5) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/**
 * To three figures, for a table.
 * @param {number} value
 */
export const rounded = (value) => Number(value.toPrecision(3));
