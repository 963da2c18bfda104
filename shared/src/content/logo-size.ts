type Size = { width: number; height: number }

const AREA = 5000
const LARGEST = { width: 200, height: 56 }

/** In pixels. By area, so that a long name and a round seal look equally large. */
export function logoSize({ width, height }: Size): Size {
  const scale = Math.min(
    Math.sqrt(AREA / (width * height)),
    LARGEST.width / width,
    LARGEST.height / height,
  )
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) }
}
