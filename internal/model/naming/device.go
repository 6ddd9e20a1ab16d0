package naming

import "strings"

// devices are the names that Windows keeps for itself, in any case and with any extension.
const devices = " con prn aux nul conin$ conout$ com1 com2 com3 com4 com5 com6 com7 com8 com9" +
	" lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9 "

// AvoidDevice returns a name for a file or a folder that Windows can hold: "con.d" becomes "con_.d".
func AvoidDevice(name string) string {
	stem, _, _ := strings.Cut(name, ".")
	if len(stem) <= len("conout$") && strings.Contains(devices, " "+strings.ToLower(stem)+" ") {
		return stem + "_" + name[len(stem):]
	}
	return name
}
