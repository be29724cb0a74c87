// console.js has put the link's token in the form. Opening a report spends nothing, so no press is awaited.

function sendToken() {
  const form = document.querySelector("[data-with-token]:not([hidden]) form");
  if (form) form.submit();
}

sendToken();
addEventListener("hashchange", sendToken);
