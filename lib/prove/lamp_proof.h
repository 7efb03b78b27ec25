#pragma once

#include "prove/display_list.h"
#include "prove/prover.h"
#include "render/lamp_judge.h"
#include "scene/lamps.h"

namespace hmic {

// What is wrong with one lamp. Each kind of fault is there once, with a state that has it.
struct LampReport {
  struct Fault {
    LampVerdict verdict;
    Assignments state;
  };
  struct Doubt {
    // A mesh, a node with a shader, a target, or a parameter.
    Site site;
    bool behind = false;
    Assignments state;
  };

  std::optional<Assignments> hidden;
  std::vector<Fault> faults;
  std::optional<Doubt> doubt;
};

// Judges lamps in every state. lamp_proof.cpp says how.
class LampProver {
 public:
  // Throws LimitExceeded if the model's buffers are too large to draw.
  explicit LampProver(const DisplayList& list);

  // Throws LimitExceeded if it can neither find a fault nor rule one out.
  LampReport prove(const Site& lamp);

 private:
  friend class LampSearch;

  Condition asked_for(const Site& lamp);
  Condition reaches_any(const Site& lamp);
  Condition switched_on(const DisplayItem& item);
  bool stand_side_by_side(const Site& lamp, const Site& other);
  std::optional<Assignments> find_hidden(const Site& lamp);

  const Model& model_;
  // Its own, so that no other rule's questions change its answers.
  Prover prover_;
  const Routes& routes_;
  LampConditions conditions_;
  const DisplayList& list_;
  Renderer renderer_;
  LampTracer tracer_;
  LampJudge judge_;
  std::vector<Site> lamps_;
  std::map<Site, Condition> asked_;
  std::unordered_map<const DisplayItem*, Condition> switched_on_;
};

}  // namespace hmic
