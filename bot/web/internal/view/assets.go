package view

import (
	"embed"
	"mime"
	"net/http"
	"sync"

	"pondbot/commands"
)

//go:embed static
var staticFiles embed.FS

// Static serves the script, the styles and the drawings under /static/.
func Static() http.Handler {
	// Windows' registry may say otherwise, and the browser would then refuse them.
	kinds := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	for extension, kind := range kinds {
		_ = mime.AddExtensionType(extension, kind) // each starts with a dot
	}
	return http.FileServerFS(staticFiles)
}

// Pieces serves the picture of the piece that the path's {name} names.
func Pieces() http.Handler {
	pictures := map[string]func() []byte{}
	for _, piece := range commands.RoomPieces() {
		pictures[piece.Name] = sync.OnceValue(piece.Draw)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		picture, known := pictures[request.PathValue("name")]
		if !known {
			http.NotFound(w, request)
			return
		}
		w.Header().Set("Content-Type", "image/png")
		w.Header().Set("Cache-Control", "max-age=86400")
		_, _ = w.Write(picture()) // a browser that has gone needs no answer
	})
}
