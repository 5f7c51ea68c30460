// Byte strings, each after its length in four little-endian bytes. Runs in Node and in a browser.

export function joinFrames(frames) {
  const bytes = new Uint8Array(frames.reduce((size, frame) => size + 4 + frame.length, 0));
  const lengths = new DataView(bytes.buffer);
  let offset = 0;
  for (const frame of frames) {
    lengths.setUint32(offset, frame.length, true);
    bytes.set(frame, offset + 4);
    offset += 4 + frame.length;
  }
  return bytes;
}

export function splitFrames(bytes) {
  const lengths = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const frames = [];
  for (let offset = 0; offset < bytes.length; offset += 4 + frames.at(-1).length) {
    frames.push(bytes.subarray(offset + 4, offset + 4 + lengths.getUint32(offset, true)));
  }
  return frames;
}
