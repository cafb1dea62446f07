// Puts the 400 ms of the tap guard in the tests' hands, so that none of them depends on the
// machine's speed. They pass at once, except between `holdGuard()` and `releaseGuard()`.
{
  const realTimeout = window.setTimeout;
  let held = null;
  window.holdGuard = () => void (held = []);
  window.releaseGuard = () => {
    held.forEach((settle) => settle());
    held = null;
  };
  window.setTimeout = (action, ms) => {
    if (ms !== 400) return realTimeout(action, ms);
    return held ? held.push(action) : realTimeout(action);
  };
}
