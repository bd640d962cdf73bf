import { Lab } from "../lab.js";
import { borrow } from "../weights.js";
import { serve } from "../worker/serve.js";

serve(Lab.start, (lab, game, { name, options, weights }) =>
  weights
    ? borrow(lab.openTrainer(weights.file), (trainer) => trainer.agent())
    : lab.newAgent(game, name, options),
);
