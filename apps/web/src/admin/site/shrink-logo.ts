/** Sharp on any screen at the header's size, and small enough for the server whatever it shows. */
const MOST = { width: 512, height: 192 };

/** Any picture that this browser can show, SVG included, as a small PNG without its metadata. Null if it is none. */
export async function shrinkLogo(file: Blob): Promise<Blob | null> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    // An SVG may state no size.
    const [width, height] = [image.naturalWidth || MOST.height, image.naturalHeight || MOST.height];
    const scale = Math.min(MOST.width / width, MOST.height / height);
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    const context = canvas.getContext('2d');
    if (!context) return null;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
