import sharp from 'sharp'

/** JPEG, because it is the quickest to write and the media library converts it anyway. */
export function rasterise(svg: string): Promise<Buffer> {
  return sharp(Buffer.from(svg)).jpeg({ quality: 95, chromaSubsampling: '4:4:4' }).toBuffer()
}
