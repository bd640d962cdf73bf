import element from "./element.json";
import reasons from "./reasons.json";

export default { ...element, ...reasons };
