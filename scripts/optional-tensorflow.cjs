// tfjs-core if it is installed, and otherwise nothing. Only a function that was handed a tensor reads from it.
try {
  module.exports = require("@tensorflow/tfjs-core");
} catch (error) {
  if (error.code !== "MODULE_NOT_FOUND") throw error;
}
