import { serve } from "../worker/serve.js";
import { startStarter } from "./start-starter.js";

serve(startStarter, (lab, game, { name, options }) => lab.newAgent(game, name, options));
