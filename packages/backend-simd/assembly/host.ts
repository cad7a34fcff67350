/** Throws in JavaScript. */
export declare function rejectIndex(index: i32, count: usize): void;
