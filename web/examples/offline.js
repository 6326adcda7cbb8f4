// Says so on the page if a script cannot be fetched. Each example loads its library from the network.
{
  const { library } = document.currentScript.dataset;
  const note = document.createElement('p');
  note.setAttribute('role', 'alert');
  addEventListener(
    'error',
    ({ target }) => {
      if (!(target instanceof HTMLScriptElement)) return;
      const what = target.src || library;
      note.textContent = `Could not load ${what}. This example needs the network for ${library}.`;
      document.documentElement.append(note);
    },
    true,
  );
}
