package ui

// Shape is an icon's outline on a grid of 24 by 24.
type Shape string

const (
	First    Shape = "M6 5v14M19 5l-9 7 9 7z"
	Previous Shape = "M15 5l-7 7 7 7"
	Next     Shape = "M9 5l7 7-7 7"
	Last     Shape = "M18 5v14M5 5l9 7-9 7z"
	Plus     Shape = "M12 5v14M5 12h14"
	Minus    Shape = "M5 12h14"
	Close    Shape = "M6 6l12 12M18 6L6 18"
	Check    Shape = "M5 13l5 5 9-11"
	Up       Shape = "M5 15l7-7 7 7"
	Down     Shape = "M5 9l7 7 7-7"
	Expand   Shape = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
	Moon     Shape = "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z"
	Sun      Shape = "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5"
	QRCode   Shape = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z"
)

// Icon draws a shape at the size of the text around it.
func Icon(shape Shape) *Node { return SVG("icon", 24, 24, Path("", string(shape))).Decorative() }
