"""Makes the pictures beside it, with Pillow. Seen upright, each is red on the left and blue on the right."""

from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
flag = Image.new("RGB", (64, 32), "red")
flag.paste("blue", (32, 0, 64, 32))

camera = Image.Exif()
camera.update({0x010F: "SECRET CAMERA", 0x0112: 6})
flag.rotate(90, expand=True).save(HERE / "turned.JPG", exif=camera)
flag.convert("CMYK").save(HERE / "cmyk.jpg")
flag.save(HERE / "progressive.jpeg", progressive=True)
flag.save(HERE / "lossy.webp")
flag.save(HERE / "misnamed.jpg", "webp", lossless=True)
flag.save(HERE / "moving.gif", save_all=True, append_images=[Image.new("RGB", flag.size)])
clear = flag.convert("RGBA")
clear.paste((0, 0, 0, 0), (0, 0, 64, 4))
clear.save(HERE / "clear.png")
