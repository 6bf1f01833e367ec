const notice = document.querySelector("#notice");

notice.querySelector("button").addEventListener("click", () => {
    notice.hidden = true;
});

/** Shows some plain text over the game, until the player closes it. */
export function tell(words) {
    notice.querySelector("p").textContent = words;
    notice.hidden = false;
}
