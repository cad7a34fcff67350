export { type RnnOptions, rnn } from "./rnn";
