#pragma once

#include <memory>

namespace mazespool {

template <auto Destroy>
struct DestroyWith {
  void operator()(auto* object) const { Destroy(object); }
};

/// Owns an object of a C library.
template <class Object, auto Destroy>
using Handle = std::unique_ptr<Object, DestroyWith<Destroy>>;

} // namespace mazespool
