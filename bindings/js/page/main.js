// Loads the engine and then the page, or says that it could not.

async function load() {
  const { init } = await import("./engine/init.js");
  await init();
  await import("./controls.js");
}

load().catch((error) => {
  console.error(error);
  const message = document.getElementById("message");
  message?.replaceChildren("The game could not load. Check your connection, and reload the page.");
});
