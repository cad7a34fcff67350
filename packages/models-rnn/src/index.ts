/**
 * {@include ../README.md}
 * @module @artrip/models-rnn
 */

export { type RnnOptions, rnn } from "./rnn";
