# Emoji and pictographs. Those used both ways, such as tears of laughter, are left out.

positive:
  # Faces
  - 😀، 😃، 😄، 😁، 😊، ☺، 🙂، 😍، 🥰، 😘، 😚، 😻، 🤩، 😋، 🤤، 😎، 🤗، 😇، 🥳، 😌
  # Hands and signs
  - 👍، 👌، 👏، 🙌، 💪، 🫶، 🤝، 💯، ✅، ✔، 🔝، 🏆، 🥇، 🌟، ✨، 🔥، 🎉، 🌹، 🌷، 🌸، 💐
  # Hearts
  - ❤، ♥، ❣، 🧡، 💛، 💚، 💙، 💜، 🤍، 🤎، 🩷، 💕، 💞، 💓، 💗، 💖، 💘، 💝

negative:
  # Faces
  - 😞، 😔، 😟، 😕، 🙁، ☹، 😣، 😖، 😫، 😩، 😢، 😥، 😓، 😰، 😠، 😡، 🤬، 😤، 👿، 😒، 🙄، 😑، 😾، 🤢، 🤮، 🥱، 🤦
  # Hands and signs
  - 👎، 💔، 💩، ❌، ⛔، 🚫، 🗑، 🪳

neutral:
  - 😐
