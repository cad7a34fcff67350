// llama.cpp's time for one token, in microseconds: filling its array of candidates, then applying one sampler.
// Usage: llama_sampler SAMPLER LOGITS HISTORY. The files hold numbers with spaces between them. Prints the median
// of the later half of the calls.
#include <llama.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

const int CALLS = 301;

template <typename Number> std::vector<Number> read(const char *path) {
  std::ifstream file(path);
  return {std::istream_iterator<Number>(file), {}};
}

llama_sampler *samplerOf(const std::string &name, int window) {
  // DRY reads the vocabulary only to find its breakers, and here it has none.
  if (name == "dry") return llama_sampler_init_dry(nullptr, window, 0.8, 1.75, 2, window, nullptr, 0);
  if (name == "repeat") return llama_sampler_init_penalties(window, 1.1, 0, 0);
  if (name == "counts") return llama_sampler_init_penalties(window, 1, 0.5, 0.5);
  return llama_sampler_init_top_p(0.95, 1);
}

int main(int, char **arguments) {
  const auto logits = read<float>(arguments[2]);
  const auto history = read<int>(arguments[3]);
  llama_sampler *sampler = samplerOf(arguments[1], history.size());
  for (int token : history) llama_sampler_accept(sampler, token);

  const int size = logits.size();
  std::vector<llama_token_data> data(size);
  std::vector<double> times;
  for (int call = 0; call < 2 * CALLS; call++) {
    const auto start = std::chrono::steady_clock::now();
    for (int id = 0; id < size; id++) data[id] = {id, logits[id], 0};
    llama_token_data_array candidates{data.data(), data.size(), -1, false};
    llama_sampler_apply(sampler, &candidates);
    times.push_back(std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
  }
  times.erase(times.begin(), times.begin() + CALLS);
  std::sort(times.begin(), times.end());
  std::printf("%f\n", times[CALLS / 2]);
  llama_sampler_free(sampler);
}
